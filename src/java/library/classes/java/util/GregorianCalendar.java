package java.util;

import hamster.internal.CivilTime;

public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    public GregorianCalendar() {}

    public GregorianCalendar(Locale locale) {}

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        clear();
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return year < 1582 ? year % 4 == 0 : CivilTime.monthLength(year, FEBRUARY) == 29;
    }
}
