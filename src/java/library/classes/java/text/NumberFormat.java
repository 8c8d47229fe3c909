package java.text;

import java.math.RoundingMode;
import java.util.Locale;

public abstract class NumberFormat extends Format {
    int leastWholeDigits = 1;
    int mostWholeDigits = Integer.MAX_VALUE;
    int leastPlaces;
    int mostPlaces;
    boolean isGrouped;
    boolean readsWholeOnly;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    private static NumberFormat of(String pattern, Locale locale) {
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public static NumberFormat getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static NumberFormat getNumberInstance() {
        return getNumberInstance(Locale.getDefault());
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return of("#,##0.###", locale);
    }

    public static NumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.getDefault());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = of("#,##0", locale);
        format.readsWholeOnly = true;
        return format;
    }

    public static NumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        boolean hasSpace = locale.getLanguage().equals("de") && !locale.getCountry().equals("CH");
        return of(hasSpace ? "#,##0\u00A0%" : "#,##0%", locale);
    }

    public static NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return of(locale.decimalSeparator$() == ',' ? "#,##0.00\u00A0¤" : "¤#,##0.00", locale);
    }

    public abstract String format(double value);

    public abstract String format(long value);

    public abstract Number parse(String text) throws ParseException;

    public Object parseObject(String text) throws ParseException {
        return parse(text);
    }

    public int getMinimumIntegerDigits() {
        return leastWholeDigits;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWholeDigits = Math.max(0, count);
        mostWholeDigits = Math.max(leastWholeDigits, mostWholeDigits);
    }

    public int getMaximumIntegerDigits() {
        return mostWholeDigits;
    }

    public void setMaximumIntegerDigits(int count) {
        mostWholeDigits = Math.max(0, count);
        leastWholeDigits = Math.min(leastWholeDigits, mostWholeDigits);
    }

    public int getMinimumFractionDigits() {
        return leastPlaces;
    }

    public void setMinimumFractionDigits(int count) {
        leastPlaces = Math.max(0, count);
        mostPlaces = Math.max(leastPlaces, mostPlaces);
    }

    public int getMaximumFractionDigits() {
        return mostPlaces;
    }

    public void setMaximumFractionDigits(int count) {
        mostPlaces = Math.max(0, count);
        leastPlaces = Math.min(leastPlaces, mostPlaces);
    }

    public boolean isGroupingUsed() {
        return isGrouped;
    }

    public void setGroupingUsed(boolean isUsed) {
        isGrouped = isUsed;
    }

    public void setParseIntegerOnly(boolean isOnly) {
        readsWholeOnly = isOnly;
    }

    public RoundingMode getRoundingMode() {
        return rounding;
    }

    public void setRoundingMode(RoundingMode mode) {
        rounding = mode;
    }
}
