package java.text;

import java.util.Date;
import java.util.Locale;

/** The styles are German for a German locale, and American for any other. */
public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

    boolean isLenient = true;

    DateFormat() {}

    private static boolean isGerman(Locale locale) {
        return locale.getLanguage().equals("de");
    }

    private static String datePattern(int style, Locale locale) {
        if (style < FULL || style > SHORT) throw new IllegalArgumentException("Illegal date style " + style);
        String[] german = {"EEEE, d. MMMM y", "d. MMMM y", "dd.MM.y", "dd.MM.yy"};
        String[] american = {"EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"};
        return isGerman(locale) ? german[style] : american[style];
    }

    private static String timePattern(int style, Locale locale) {
        if (style < FULL || style > SHORT) throw new IllegalArgumentException("Illegal time style " + style);
        String seconds = style == SHORT ? "" : ":ss";
        String zone = style == FULL ? " zzzz" : style == LONG ? " z" : "";
        return (isGerman(locale) ? "HH:mm" + seconds : "h:mm" + seconds + " a") + zone;
    }

    public static DateFormat getInstance() {
        return getDateTimeInstance(SHORT, SHORT);
    }

    public static DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static DateFormat getDateInstance(int style) {
        return getDateInstance(style, Locale.getDefault());
    }

    public static DateFormat getDateInstance(int style, Locale locale) {
        return new SimpleDateFormat(datePattern(style, locale), locale);
    }

    public static DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static DateFormat getTimeInstance(int style) {
        return getTimeInstance(style, Locale.getDefault());
    }

    public static DateFormat getTimeInstance(int style, Locale locale) {
        return new SimpleDateFormat(timePattern(style, locale), locale);
    }

    public static DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return getDateTimeInstance(dateStyle, timeStyle, Locale.getDefault());
    }

    public static DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        String joint = dateStyle > LONG ? ", " : isGerman(locale) ? " 'um' " : " 'at' ";
        return new SimpleDateFormat(datePattern(dateStyle, locale) + joint + timePattern(timeStyle, locale), locale);
    }

    public abstract String format(Date date);

    public abstract Date parse(String text) throws ParseException;

    String formatObject(Object value) {
        if (value instanceof Date) return format((Date) value);
        if (value instanceof Number) return format(new Date(((Number) value).longValue()));
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Object parseObject(String text) throws ParseException {
        return parse(text);
    }

    public boolean isLenient() {
        return isLenient;
    }

    public void setLenient(boolean isLenient) {
        this.isLenient = isLenient;
    }
}
