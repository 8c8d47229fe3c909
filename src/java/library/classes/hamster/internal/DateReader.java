package hamster.internal;

import java.util.Locale;

/** Reads a date and a time of day by a pattern. What the pattern lacks is that of 1 January 1970. */
public final class DateReader {
    private final String text;
    private final Locale locale;
    /** Whether numbers need exactly their digits, as java.time has it. */
    private final boolean isStrict;

    public int at;
    public int year = 1970;
    /** From 1. */
    public int month = 1;
    public int day = 1;
    public int hour;
    public int minute;
    public int second;
    public int millisecond;
    private boolean isAfternoon;
    private boolean hasHalfDayHour;

    public DateReader(String text, Locale locale, boolean isStrict) {
        this.text = text;
        this.locale = locale;
        this.isStrict = isStrict;
    }

    /** False where the text does not fit, which is then at {@link #at}. */
    public boolean read(String pattern) {
        for (DatePattern part = new DatePattern(pattern); part.advance(); ) {
            if (!(part.count == 0 ? accept("" + part.letter) : readField(part))) return false;
        }
        if (hasHalfDayHour && isAfternoon) hour += 12;
        return true;
    }

    private boolean accept(String expected) {
        if (!text.regionMatches(!isStrict, at, expected, 0, expected.length())) return false;
        at += expected.length();
        return true;
    }

    private boolean readField(DatePattern part) {
        while (!isStrict && text.startsWith(" ", at)) at++;
        if (part.letter == 'a') return (isAfternoon = accept("PM")) || accept("AM");
        if ("zZX".indexOf(part.letter) >= 0) return accept("UTC") || accept("GMT") || accept("Z") || accept("+0000");
        if (part.letter == 'E') return readName(7, false) >= 0;
        if ((part.letter == 'M' || part.letter == 'L') && part.count > 2) return (month = readName(12, true) + 1) > 0;
        int start = at;
        int most = part.isAtField() || isStrict && part.count == 2 ? part.count : 9;
        while (at < text.length() && at - start < most && Character.isDigit(text.charAt(at))) at++;
        if (at - start < (isStrict ? part.count : 1)) {
            at = start;
            return false;
        }
        store(part, Integer.parseInt(text.substring(start, at)), at - start);
        return true;
    }

    private int readName(int count, boolean isMonth) {
        for (int i = 0; i < 2 * count; i++) {
            boolean isShort = i >= count;
            int index = i % count;
            if (isMonth && accept(CivilTime.monthName(index, isShort, locale))) return index;
            if (!isMonth && accept(CivilTime.dayName(index, isShort, locale))) return index;
        }
        return -1;
    }

    private void store(DatePattern part, int value, int digits) {
        switch (part.letter) {
            case 'y', 'Y' -> year = part.count <= 2 && digits == 2 ? withCentury(value) : value;
            case 'M', 'L' -> month = value;
            case 'd', 'D' -> day = value;
            case 'H' -> hour = value;
            case 'k' -> hour = value == 24 ? 0 : value;
            case 'h', 'K' -> {
                hour = value == 12 ? 0 : value;
                hasHalfDayHour = true;
            }
            case 'm' -> minute = value;
            case 's' -> second = value;
            case 'S' -> millisecond = value;
            default -> {}
        }
    }

    private int withCentury(int year) {
        int earliest = isStrict ? 2000 : new CivilTime(System.currentTimeMillis()).year - 80;
        return earliest + Math.floorMod(year - earliest, 100);
    }

    public long time() {
        return CivilTime.time(year, month - 1, day, hour, minute, second) + millisecond;
    }

    public boolean isInRange() {
        CivilTime time = new CivilTime(time());
        return time.month == month - 1 && time.day == day && time.hour == hour
                && time.minute == minute && time.second == second;
    }
}
