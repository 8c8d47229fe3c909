package hamster.internal;

import java.util.Locale;

/** Walks a pattern such as "dd.MM.yyyy 'um' HH:mm", one field or literal character at a time. */
public final class DatePattern {
    private final String pattern;
    private int at;
    private boolean isQuoted;

    public char letter;
    /** How often the letter of a field is repeated, and 0 for a literal. */
    public int count;

    public DatePattern(String pattern) {
        this.pattern = pattern;
    }

    public boolean advance() {
        for (; pattern.startsWith("'", at) && !pattern.startsWith("''", at); at++) isQuoted = !isQuoted;
        if (at == pattern.length()) return false;
        count = 0;
        letter = pattern.charAt(at);
        if (!isAtField()) {
            at += letter == '\'' ? 2 : 1;
            return true;
        }
        for (; at < pattern.length() && pattern.charAt(at) == letter; at++) count++;
        return true;
    }

    /** Whether a field follows directly. */
    public boolean isAtField() {
        return !isQuoted && at < pattern.length() && Character.digit(pattern.charAt(at), 36) >= 10;
    }

    /** What the current part shows for a time. */
    public String text(CivilTime time, Locale locale) {
        if (count == 0) return "" + letter;
        boolean isGerman = locale.getLanguage().equals("de");
        boolean isNamedMonth = count > 2 && (letter == 'M' || letter == 'L');
        if (isNamedMonth && count == 3 && isGerman && (letter == 'L' || pattern.equals("MMM"))) {
            return CivilTime.monthName(time.month, false, locale).substring(0, 3);
        }
        if (isNamedMonth) return CivilTime.monthName(time.month, count == 3, locale);
        switch (letter) {
            case 'G': return isGerman ? "n. Chr." : "AD";
            case 'E': return CivilTime.dayName(time.weekday, count < 4, locale);
            case 'a': return time.hour < 12 ? "AM" : "PM";
            case 'z': return count < 4 ? "UTC" : isGerman ? "Koordinierte Weltzeit" : "Coordinated Universal Time";
            case 'Z': return "+0000";
            case 'X': return "Z";
            default: return CivilTime.padded(number(time), count);
        }
    }

    private int number(CivilTime time) {
        switch (letter) {
            case 'y': return count == 2 ? time.year % 100 : time.year;
            case 'Y': return count == 2 ? time.thursday().year % 100 : time.thursday().year;
            case 'M': case 'L': return time.month + 1;
            case 'w': return time.weekOfYear();
            case 'W': return time.weekOfMonth();
            case 'D': return time.dayOfYear;
            case 'd': return time.day;
            case 'F': return (time.day + 6) / 7;
            case 'u': return (time.weekday + 6) % 7 + 1;
            case 'H': return time.hour;
            case 'k': return (time.hour + 23) % 24 + 1;
            case 'K': return time.hour % 12;
            case 'h': return (time.hour + 11) % 12 + 1;
            case 'm': return time.minute;
            case 's': return time.second;
            default: return time.millisecond;
        }
    }
}
