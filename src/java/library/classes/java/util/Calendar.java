package java.util;

import hamster.internal.CivilTime;
import hamster.internal.Moment;
import java.io.Serializable;

/** Always Gregorian, lenient and in UTC, with weeks as Germany counts them. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar>, Moment {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5;
    public static final int DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9;
    public static final int HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7;
    public static final int SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int AM = 0, PM = 1, SHORT = 1, LONG = 2;

    // Set values stay out of range until the next reading, so that the order of setting them does not matter.
    private int year;
    private int month;
    private int day;
    private int hour;
    private int minute;
    private int second;
    private int millisecond;

    protected Calendar() {
        setTimeInMillis(System.currentTimeMillis());
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(Locale locale) {
        return getInstance();
    }

    private CivilTime settle(long time) {
        CivilTime civil = new CivilTime(time);
        year = civil.year;
        month = civil.month;
        day = civil.day;
        hour = civil.hour;
        minute = civil.minute;
        second = civil.second;
        millisecond = civil.millisecond;
        return civil;
    }

    private CivilTime settled() {
        return settle(CivilTime.time(year, month, day, hour, minute, second) + millisecond);
    }

    public long getTimeInMillis() {
        return settled().time;
    }

    public void setTimeInMillis(long time) {
        settle(time);
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        settle(date.getTime());
    }

    public int get(int field) {
        CivilTime civil = settled();
        switch (field) {
            case ERA: return year > 0 ? 1 : 0;
            case YEAR: return year > 0 ? year : 1 - year;
            case MONTH: return month;
            case WEEK_OF_YEAR: return civil.weekOfYear();
            case WEEK_OF_MONTH: return civil.weekOfMonth();
            case DAY_OF_MONTH: return day;
            case DAY_OF_YEAR: return civil.dayOfYear;
            case DAY_OF_WEEK: return civil.weekday + 1;
            case DAY_OF_WEEK_IN_MONTH: return (day + 6) / 7;
            case AM_PM: return hour / 12;
            case HOUR: return hour % 12;
            case HOUR_OF_DAY: return hour;
            case MINUTE: return minute;
            case SECOND: return second;
            case MILLISECOND: return millisecond;
            case ZONE_OFFSET: case DST_OFFSET: return 0;
            default: throw new ArrayIndexOutOfBoundsException("Index " + field + " out of bounds for length 17");
        }
    }

    public void set(int field, int value) {
        switch (field) {
            case YEAR -> year = value;
            case MONTH -> month = value;
            case DAY_OF_MONTH -> day = value;
            case HOUR_OF_DAY -> hour = value;
            case MINUTE -> minute = value;
            case SECOND -> second = value;
            case MILLISECOND -> millisecond = value;
            case DAY_OF_WEEK -> add(field, Math.floorMod(value - MONDAY, 7) - Math.floorMod(get(field) - MONDAY, 7));
            default -> add(field, value - get(field));
        }
    }

    public final void set(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day, hour, minute, second);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day);
        this.hour = hour;
        this.minute = minute;
        this.second = second;
    }

    public final void clear() {
        settle(0);
    }

    public final void clear(int field) {
        set(field, field == YEAR ? 1970 : getActualMinimum(field));
    }

    public void add(int field, int amount) {
        long time = getTimeInMillis();
        if (field == YEAR || field == MONTH) {
            month += field == YEAR ? amount * 12 : amount;
            day = Math.min(day, CivilTime.monthLength(year, month));
        } else if (amount != 0) {
            settle(time + amount * duration(field));
        }
    }

    private static long duration(int field) {
        switch (field) {
            case WEEK_OF_YEAR: case WEEK_OF_MONTH: case DAY_OF_WEEK_IN_MONTH: return 7 * CivilTime.DAY;
            case DAY_OF_MONTH: case DAY_OF_YEAR: case DAY_OF_WEEK: return CivilTime.DAY;
            case AM_PM: return CivilTime.DAY / 2;
            case HOUR: case HOUR_OF_DAY: return 3600000;
            case MINUTE: return 60000;
            case SECOND: return 1000;
            case MILLISECOND: return 1;
            default: throw new IllegalArgumentException();
        }
    }

    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    public void roll(int field, int amount) {
        int count = getActualMaximum(field) - getActualMinimum(field) + 1;
        int from = field == DAY_OF_WEEK ? Math.floorMod(get(field) - MONDAY, 7) : get(field) - getActualMinimum(field);
        add(field, Math.floorMod(from + amount, count) - from);
    }

    public int getActualMinimum(int field) {
        if (field == WEEK_OF_MONTH) return new GregorianCalendar(get(YEAR), get(MONTH), 1).get(field);
        return field == ERA || field == MONTH || field >= AM_PM ? 0 : 1;
    }

    public int getActualMaximum(int field) {
        settled();
        int lastDay = CivilTime.monthLength(year, month);
        switch (field) {
            case ERA: case AM_PM: return 1;
            case YEAR: return 292278994;
            case MONTH: case HOUR: return 11;
            case WEEK_OF_YEAR: return new GregorianCalendar(year, DECEMBER, 28).get(field);
            case WEEK_OF_MONTH: return new GregorianCalendar(year, month, lastDay).get(field);
            case DAY_OF_MONTH: return lastDay;
            case DAY_OF_YEAR: return 337 + CivilTime.monthLength(year, FEBRUARY);
            case DAY_OF_WEEK: return 7;
            case DAY_OF_WEEK_IN_MONTH: return (day + 6) / 7 + (lastDay - day) / 7;
            case HOUR_OF_DAY: return 23;
            case MINUTE: case SECOND: return 59;
            case MILLISECOND: return 999;
            default: return get(field);
        }
    }

    public int getFirstDayOfWeek() {
        return MONDAY;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        if (field == MONTH) return CivilTime.monthName(get(field), style == SHORT, locale);
        if (field == DAY_OF_WEEK) return CivilTime.dayName(get(field) - 1, style == SHORT, locale);
        return field == AM_PM ? field$('p', locale).toUpperCase() : null;
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    public boolean equals(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(getTimeInMillis());
    }

    public Object clone() {
        return super.clone();
    }

    public String field$(char letter, Locale locale) {
        return settled().field(letter, locale);
    }

    public String toString() {
        return getClass().getName() + "[time=" + getTimeInMillis() + "]";
    }
}
