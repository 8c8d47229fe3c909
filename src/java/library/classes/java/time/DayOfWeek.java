package java.time;

import hamster.internal.CivilTime;
import java.time.format.TextStyle;
import java.util.Locale;

public enum DayOfWeek {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int value) {
        if (value < 1 || value > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + value);
        return values()[value - 1];
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public DayOfWeek plus(long count) {
        return values()[Math.floorMod(ordinal() + count, 7)];
    }

    public DayOfWeek minus(long count) {
        return plus(-count);
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return CivilTime.dayName(getValue() % 7, style == TextStyle.SHORT, locale);
    }
}
