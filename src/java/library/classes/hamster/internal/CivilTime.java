package hamster.internal;

import java.util.Locale;

/** A point in time as date and time of day, in UTC and by the Gregorian calendar. */
public final class CivilTime {
    public static final long DAY = 86400000;
    private static final String GERMAN_MONTHS =
            "Januar Februar März April Mai Juni Juli August September Oktober November Dezember ";
    private static final String SHORT_GERMAN_MONTHS = "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez. ";
    private static final String ENGLISH_MONTHS =
            "January February March April May June July August September October November December ";
    private static final String GERMAN_DAYS = "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag ";
    private static final String ENGLISH_DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday ";

    public final long time;
    public final int year;
    /** From 0, as is the weekday, which starts with Sunday. */
    public final int month;
    public final int weekday;
    public final int day;
    public final int dayOfYear;
    public final int hour;
    public final int minute;
    public final int second;
    public final int millisecond;

    public CivilTime(long time) {
        this.time = time;
        long days = Math.floorDiv(time, DAY);
        // Four hundred years have 146,097 days; the estimate is at most two years early.
        long y = 1969 + Math.floorDiv(days * 400, 146097);
        while (days(y + 1, 0, 1) <= days) y++;
        int m = (int) (days - days(y, 0, 1)) / 31;
        if (days(y, m + 1, 1) <= days) m++;
        year = (int) y;
        month = m;
        day = (int) (days - days(y, m, 0));
        dayOfYear = (int) (days - days(y, 0, 0));
        weekday = Math.floorMod(days + 4, 7);
        int rest = (int) (time - days * DAY);
        hour = rest / 3600000;
        minute = rest / 60000 % 60;
        second = rest / 1000 % 60;
        millisecond = rest % 1000;
    }

    /** Days since 1 January 1970. A month or day out of range carries over. */
    public static long days(long year, long month, long day) {
        // Years that start in March have their leap day last.
        long fromMarch = Math.floorMod(month - 2, 12L);
        long y = year + Math.floorDiv(month - 2, 12L);
        long leapDays = Math.floorDiv(y, 4L) - Math.floorDiv(y, 100L) + Math.floorDiv(y, 400L);
        return y * 365 + leapDays + (153 * fromMarch + 2) / 5 + day - 719469;
    }

    public static long time(long year, long month, long day, long hour, long minute, long second) {
        return days(year, month, day) * DAY + ((hour * 60 + minute) * 60 + second) * 1000;
    }

    public static int monthLength(long year, long month) {
        return (int) (days(year, month + 1, 1) - days(year, month, 1));
    }

    private int daysToThursday() {
        return 3 - (weekday + 6) % 7;
    }

    /** A week starts on Monday, and belongs to the year and the month of its Thursday. */
    public CivilTime thursday() {
        return new CivilTime(time + daysToThursday() * DAY);
    }

    public int weekOfYear() {
        return (thursday().dayOfYear + 6) / 7;
    }

    public int weekOfMonth() {
        return (day + daysToThursday() + 6) / 7;
    }

    public static String monthName(int month, boolean isShort, Locale locale) {
        if (locale.getLanguage().equals("de")) return word(isShort ? SHORT_GERMAN_MONTHS : GERMAN_MONTHS, month);
        return isShort ? word(ENGLISH_MONTHS, month).substring(0, 3) : word(ENGLISH_MONTHS, month);
    }

    public static String dayName(int weekday, boolean isShort, Locale locale) {
        boolean isGerman = locale.getLanguage().equals("de");
        String name = word(isGerman ? GERMAN_DAYS : ENGLISH_DAYS, weekday);
        return !isShort ? name : isGerman ? name.substring(0, 2) + "." : name.substring(0, 3);
    }

    private static String word(String words, int index) {
        int start = 0;
        for (int i = 0; i < index; i++) start = words.indexOf(' ', start) + 1;
        return words.substring(start, words.indexOf(' ', start));
    }

    public static String padded(long value, int width) {
        String digits = "" + value;
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    /** The text for the letter after `%t` in a format. */
    public String field(char letter, Locale locale) {
        switch (letter) {
            case 'H': return padded(hour, 2);
            case 'I': return padded((hour + 11) % 12 + 1, 2);
            case 'k': return "" + hour;
            case 'l': return "" + ((hour + 11) % 12 + 1);
            case 'M': return padded(minute, 2);
            case 'S': return padded(second, 2);
            case 'L': return padded(millisecond, 3);
            case 'N': return padded(millisecond * 1000000, 9);
            case 'p': return hour < 12 ? "am" : "pm";
            case 'z': return "+0000";
            case 'Z': return "UTC";
            case 's': return "" + time / 1000;
            case 'Q': return "" + time;
            case 'B': case 'b': case 'h': return monthName(month, letter != 'B', locale);
            case 'A': case 'a': return dayName(weekday, letter == 'a', locale);
            case 'C': return padded(year / 100, 2);
            case 'Y': return padded(year, 4);
            case 'y': return padded(year % 100, 2);
            case 'j': return padded(dayOfYear, 3);
            case 'm': return padded(month + 1, 2);
            case 'd': return padded(day, 2);
            case 'e': return "" + day;
            case 'R': return fields("H:M", locale);
            case 'T': return fields("H:M:S", locale);
            case 'r': return fields("I:M:S p", locale).toUpperCase();
            case 'D': return fields("m/d/y", locale);
            case 'F': return fields("Y-m-d", locale);
            case 'c': return fields("a b d T Z Y", locale);
            default: return "" + letter;
        }
    }

    private String fields(String letters, Locale locale) {
        String text = "";
        for (char letter : letters.toCharArray()) text += field(letter, locale);
        return text;
    }
}
