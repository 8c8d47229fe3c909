package java.time;

import hamster.internal.CivilTime;
import hamster.internal.Clocks;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.Locale;

public final class LocalDate implements Temporal, Comparable<LocalDate> {
    private final CivilTime midnight;

    private LocalDate(long epochDay) {
        midnight = new CivilTime(epochDay * CivilTime.DAY);
    }

    public static LocalDate now() {
        return LocalDateTime.now().toLocalDate();
    }

    public static LocalDate ofEpochDay(long epochDay) {
        return new LocalDate(epochDay);
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }

    public static LocalDate of(int year, int month, int day) {
        Clocks.checked("MonthOfYear", month, 1, 12);
        if (Clocks.checked("DayOfMonth", day, 1, 31) <= CivilTime.monthLength(year, month - 1)) {
            return clamped(year, month, day);
        }
        if (day > 29) throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
        throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
    }

    private static LocalDate clamped(long year, long month, int day) {
        return new LocalDate(CivilTime.days(year, month - 1, Math.min(day, CivilTime.monthLength(year, month - 1))));
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse$(text.toString()).toLocalDate();
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public Duration sinceEpoch$() {
        return Duration.ofDays(toEpochDay());
    }

    public long toEpochDay() {
        return midnight.time / CivilTime.DAY;
    }

    public int getYear() {
        return midnight.year;
    }

    public int getMonthValue() {
        return midnight.month + 1;
    }

    public Month getMonth() {
        return Month.of(getMonthValue());
    }

    public int getDayOfMonth() {
        return midnight.day;
    }

    public int getDayOfYear() {
        return midnight.dayOfYear;
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.SUNDAY.plus(midnight.weekday);
    }

    public boolean isLeapYear() {
        return CivilTime.monthLength(getYear(), 1) == 29;
    }

    public int lengthOfMonth() {
        return getMonth().length(isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    public LocalDate withYear(int year) {
        return clamped(year, getMonthValue(), getDayOfMonth());
    }

    public LocalDate withMonth(int month) {
        return clamped(getYear(), Clocks.checked("MonthOfYear", month, 1, 12), getDayOfMonth());
    }

    public LocalDate withDayOfMonth(int day) {
        return of(getYear(), getMonthValue(), day);
    }

    public LocalDate plusDays(long count) {
        return new LocalDate(toEpochDay() + count);
    }

    public LocalDate minusDays(long count) {
        return plusDays(-count);
    }

    public LocalDate plusWeeks(long count) {
        return plusDays(7 * count);
    }

    public LocalDate minusWeeks(long count) {
        return plusWeeks(-count);
    }

    public LocalDate plusMonths(long count) {
        return clamped(getYear(), getMonthValue() + count, getDayOfMonth());
    }

    public LocalDate minusMonths(long count) {
        return plusMonths(-count);
    }

    public LocalDate plusYears(long count) {
        return plusMonths(12 * count);
    }

    public LocalDate minusYears(long count) {
        return plusYears(-count);
    }

    public LocalDate plus(long count, ChronoUnit unit) {
        return atStartOfDay().plus(count, unit).toLocalDate();
    }

    public LocalDate minus(long count, ChronoUnit unit) {
        return plus(-count, unit);
    }

    public LocalDate plus(Period period) {
        return plusMonths(period.toTotalMonths()).plusDays(period.getDays());
    }

    public LocalDate minus(Period period) {
        return minusMonths(period.toTotalMonths()).minusDays(period.getDays());
    }

    public Period until(LocalDate end) {
        return Period.between(this, end);
    }

    public LocalDateTime atStartOfDay() {
        return atTime(0, 0);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(LocalTime.of(hour, minute));
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public boolean isEqual(LocalDate other) {
        return compareTo(other) == 0;
    }

    public boolean isBefore(LocalDate other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalDate other) {
        return compareTo(other) > 0;
    }

    public long until(Temporal end, ChronoUnit unit) {
        return unit.between(this, end);
    }

    public int compareTo(LocalDate other) {
        if (getYear() != other.getYear()) return getYear() - other.getYear();
        int months = getMonthValue() - other.getMonthValue();
        return months != 0 ? months : getDayOfMonth() - other.getDayOfMonth();
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate && compareTo((LocalDate) other) == 0;
    }

    public int hashCode() {
        return getYear() & -2048 ^ (getYear() << 11) + (getMonthValue() << 6) + getDayOfMonth();
    }

    public String toString() {
        return midnight.field('F', Locale.ROOT);
    }
}
