package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

public final class Instant implements Temporal, Comparable<Instant> {
    public static final Instant EPOCH = ofEpochSecond(0);

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() {
        return ofEpochMilli(System.currentTimeMillis());
    }

    public static Instant ofEpochMilli(long millis) {
        return new Instant(Duration.ofMillis(millis));
    }

    public static Instant ofEpochSecond(long seconds) {
        return new Instant(Duration.ofSeconds(seconds));
    }

    public Duration sinceEpoch$() {
        return sinceEpoch;
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return getEpochSecond() * 1000 + sinceEpoch.toMillisPart();
    }

    public Instant plus(Duration duration) {
        return new Instant(sinceEpoch.plus(duration));
    }

    public Instant minus(Duration duration) {
        return plus(duration.negated());
    }

    public Instant plus(long count, ChronoUnit unit) {
        return plus(Duration.of(count, unit));
    }

    public Instant minus(long count, ChronoUnit unit) {
        return plus(-count, unit);
    }

    public Instant plusSeconds(long count) {
        return plus(Duration.ofSeconds(count));
    }

    public Instant minusSeconds(long count) {
        return plusSeconds(-count);
    }

    public Instant plusMillis(long count) {
        return plus(Duration.ofMillis(count));
    }

    public Instant minusMillis(long count) {
        return plusMillis(-count);
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public long until(Temporal end, ChronoUnit unit) {
        return unit.between(this, end);
    }

    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    public boolean equals(Object other) {
        return other instanceof Instant && compareTo((Instant) other) == 0;
    }

    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    public String toString() {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(this) + "Z";
    }
}
