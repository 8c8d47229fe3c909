package java.time;

import hamster.internal.Clocks;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

public final class LocalDateTime implements Temporal, Comparable<LocalDateTime> {
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime at$(Duration sinceEpoch) {
        long epochDay = Math.floorDiv(sinceEpoch.getSeconds(), Clocks.SECONDS_PER_DAY);
        return of(LocalDate.ofEpochDay(epochDay), new LocalTime(sinceEpoch));
    }

    public static LocalDateTime now() {
        return at$(Instant.now().sinceEpoch$());
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(date, time);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse$(text.toString());
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public Duration sinceEpoch$() {
        return date.sinceEpoch$().plus(time.sinceEpoch$());
    }

    public LocalDate toLocalDate() {
        return date;
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    public LocalDateTime withNano(int nano) {
        return of(date, time.withNano(nano));
    }

    public LocalDateTime plus(Duration duration) {
        return at$(sinceEpoch$().plus(duration));
    }

    public LocalDateTime minus(Duration duration) {
        return plus(duration.negated());
    }

    public LocalDateTime plus(long count, ChronoUnit unit) {
        if (unit == ChronoUnit.YEARS) return plusYears(count);
        return unit == ChronoUnit.MONTHS ? plusMonths(count) : plus(Duration.of(count, unit));
    }

    public LocalDateTime minus(long count, ChronoUnit unit) {
        return plus(-count, unit);
    }

    public LocalDateTime plusYears(long count) {
        return of(date.plusYears(count), time);
    }

    public LocalDateTime minusYears(long count) {
        return plusYears(-count);
    }

    public LocalDateTime plusMonths(long count) {
        return of(date.plusMonths(count), time);
    }

    public LocalDateTime minusMonths(long count) {
        return plusMonths(-count);
    }

    public LocalDateTime plusWeeks(long count) {
        return of(date.plusWeeks(count), time);
    }

    public LocalDateTime minusWeeks(long count) {
        return plusWeeks(-count);
    }

    public LocalDateTime plusDays(long count) {
        return plus(Duration.ofDays(count));
    }

    public LocalDateTime minusDays(long count) {
        return plusDays(-count);
    }

    public LocalDateTime plusHours(long count) {
        return plus(Duration.ofHours(count));
    }

    public LocalDateTime minusHours(long count) {
        return plusHours(-count);
    }

    public LocalDateTime plusMinutes(long count) {
        return plus(Duration.ofMinutes(count));
    }

    public LocalDateTime minusMinutes(long count) {
        return plusMinutes(-count);
    }

    public LocalDateTime plusSeconds(long count) {
        return plus(Duration.ofSeconds(count));
    }

    public LocalDateTime minusSeconds(long count) {
        return plusSeconds(-count);
    }

    public boolean isBefore(LocalDateTime other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalDateTime other) {
        return compareTo(other) > 0;
    }

    public long until(Temporal end, ChronoUnit unit) {
        return unit.between(this, end);
    }

    public int compareTo(LocalDateTime other) {
        return date.equals(other.date) ? time.compareTo(other.time) : date.compareTo(other.date);
    }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime && compareTo((LocalDateTime) other) == 0;
    }

    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    public String toString() {
        return date + "T" + time;
    }
}
