package java.time;

import hamster.internal.CivilTime;
import hamster.internal.Clocks;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

public final class LocalTime implements Temporal, Comparable<LocalTime> {
    public static final LocalTime MIDNIGHT = of(0, 0);
    public static final LocalTime NOON = of(12, 0);

    private final int secondOfDay;
    private final int nano;

    /** Wraps around at midnight. */
    LocalTime(Duration sinceMidnight) {
        secondOfDay = (int) Math.floorMod(sinceMidnight.getSeconds(), Clocks.SECONDS_PER_DAY);
        nano = sinceMidnight.getNano();
    }

    public static LocalTime now() {
        return LocalDateTime.now().toLocalTime();
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        int minutes = 60 * Clocks.checked("HourOfDay", hour, 0, 23) + Clocks.checked("MinuteOfHour", minute, 0, 59);
        int seconds = 60 * minutes + Clocks.checked("SecondOfMinute", second, 0, 59);
        return new LocalTime(Duration.ofSeconds(seconds, Clocks.checked("NanoOfSecond", nano, 0, 999999999)));
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse$(text.toString()).toLocalTime();
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public Duration sinceEpoch$() {
        return Duration.ofSeconds(secondOfDay, nano);
    }

    public int toSecondOfDay() {
        return secondOfDay;
    }

    public int getHour() {
        return secondOfDay / 3600;
    }

    public int getMinute() {
        return secondOfDay / 60 % 60;
    }

    public int getSecond() {
        return secondOfDay % 60;
    }

    public int getNano() {
        return nano;
    }

    public LocalTime withNano(int nano) {
        return of(getHour(), getMinute(), getSecond(), nano);
    }

    public LocalTime plus(Duration duration) {
        return new LocalTime(sinceEpoch$().plus(duration));
    }

    public LocalTime minus(Duration duration) {
        return plus(duration.negated());
    }

    public LocalTime plus(long count, ChronoUnit unit) {
        return plus(Duration.of(count, unit));
    }

    public LocalTime minus(long count, ChronoUnit unit) {
        return plus(-count, unit);
    }

    public LocalTime plusHours(long count) {
        return plus(Duration.ofHours(count));
    }

    public LocalTime minusHours(long count) {
        return plusHours(-count);
    }

    public LocalTime plusMinutes(long count) {
        return plus(Duration.ofMinutes(count));
    }

    public LocalTime minusMinutes(long count) {
        return plusMinutes(-count);
    }

    public LocalTime plusSeconds(long count) {
        return plus(Duration.ofSeconds(count));
    }

    public LocalTime minusSeconds(long count) {
        return plusSeconds(-count);
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public long until(Temporal end, ChronoUnit unit) {
        return unit.between(this, end);
    }

    public int compareTo(LocalTime other) {
        return Integer.signum(sinceEpoch$().compareTo(other.sinceEpoch$()));
    }

    public boolean equals(Object other) {
        return other instanceof LocalTime && compareTo((LocalTime) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(secondOfDay * Clocks.NANOS_PER_SECOND + nano);
    }

    public String toString() {
        String text = CivilTime.padded(getHour(), 2) + ":" + CivilTime.padded(getMinute(), 2);
        if (getSecond() == 0 && nano == 0) return text;
        return text + ":" + CivilTime.padded(getSecond(), 2) + Clocks.fraction(nano);
    }
}
