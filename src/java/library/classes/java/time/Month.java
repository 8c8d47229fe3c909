package java.time;

import hamster.internal.CivilTime;
import java.time.format.TextStyle;
import java.util.Locale;

public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int value) {
        if (value < 1 || value > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + value);
        return values()[value - 1];
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public Month plus(long count) {
        return values()[Math.floorMod(ordinal() + count, 12)];
    }

    public Month minus(long count) {
        return plus(-count);
    }

    public int length(boolean isLeapYear) {
        return CivilTime.monthLength(isLeapYear ? 2000 : 2001, ordinal());
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return CivilTime.monthName(ordinal(), style == TextStyle.SHORT, locale);
    }
}
