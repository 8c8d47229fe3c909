package java.time;

import hamster.internal.Clocks;
import java.math.BigInteger;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

public final class Duration implements Comparable<Duration> {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    /** Never negative. */
    private final int nanos;

    private Duration(long seconds, long nanos) {
        this.seconds = Math.addExact(seconds, Math.floorDiv(nanos, Clocks.NANOS_PER_SECOND));
        this.nanos = (int) Math.floorMod(nanos, Clocks.NANOS_PER_SECOND);
    }

    public static Duration ofDays(long count) {
        return ofSeconds(Math.multiplyExact(count, 86400));
    }

    public static Duration ofHours(long count) {
        return ofSeconds(Math.multiplyExact(count, 3600));
    }

    public static Duration ofMinutes(long count) {
        return ofSeconds(Math.multiplyExact(count, 60));
    }

    public static Duration ofSeconds(long count) {
        return new Duration(count, 0);
    }

    public static Duration ofSeconds(long count, long nanos) {
        return new Duration(count, nanos);
    }

    public static Duration ofMillis(long count) {
        return new Duration(count / 1000, count % 1000 * 1000000);
    }

    public static Duration ofNanos(long count) {
        return new Duration(0, count);
    }

    public static Duration of(long count, ChronoUnit unit) {
        return unit.getDuration().multipliedBy(count);
    }

    public static Duration between(Temporal start, Temporal end) {
        return end.sinceEpoch$().minus(start.sinceEpoch$());
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public boolean isZero() {
        return seconds == 0 && nanos == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public long toDays() {
        return seconds / 86400;
    }

    public long toHours() {
        return seconds / 3600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return dividedBy(ofMillis(1));
    }

    public long toNanos() {
        return dividedBy(ofNanos(1));
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nanos / 1000000;
    }

    public Duration plus(Duration duration) {
        return new Duration(Math.addExact(seconds, duration.seconds), nanos + duration.nanos);
    }

    public Duration minus(Duration duration) {
        return plus(duration.negated());
    }

    public Duration plusDays(long count) {
        return plus(Duration.ofDays(count));
    }

    public Duration minusDays(long count) {
        return plusDays(-count);
    }

    public Duration plusHours(long count) {
        return plus(Duration.ofHours(count));
    }

    public Duration minusHours(long count) {
        return plusHours(-count);
    }

    public Duration plusMinutes(long count) {
        return plus(Duration.ofMinutes(count));
    }

    public Duration minusMinutes(long count) {
        return plusMinutes(-count);
    }

    public Duration plusSeconds(long count) {
        return plus(Duration.ofSeconds(count));
    }

    public Duration minusSeconds(long count) {
        return plusSeconds(-count);
    }

    public Duration plusMillis(long count) {
        return plus(Duration.ofMillis(count));
    }

    public Duration minusMillis(long count) {
        return plusMillis(-count);
    }

    public Duration negated() {
        return new Duration(-seconds, -nanos);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    private BigInteger totalNanos() {
        BigInteger whole = BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(Clocks.NANOS_PER_SECOND));
        return whole.add(BigInteger.valueOf(nanos));
    }

    private static Duration ofTotalNanos(BigInteger total) {
        BigInteger[] parts = total.divideAndRemainder(BigInteger.valueOf(Clocks.NANOS_PER_SECOND));
        return new Duration(parts[0].longValueExact(), parts[1].longValue());
    }

    public Duration multipliedBy(long factor) {
        return ofTotalNanos(totalNanos().multiply(BigInteger.valueOf(factor)));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return ofTotalNanos(totalNanos().divide(BigInteger.valueOf(divisor)));
    }

    public long dividedBy(Duration divisor) {
        return totalNanos().divide(divisor.totalNanos()).longValueExact();
    }

    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    public boolean equals(Object other) {
        return other instanceof Duration && compareTo((Duration) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "";
        String text = size.toHours() == 0 ? "" : sign + size.toHours() + "H";
        if (size.toMinutesPart() != 0) text += sign + size.toMinutesPart() + "M";
        String rest = size.toSecondsPart() + Clocks.fraction(size.nanos);
        while (size.nanos != 0 && rest.endsWith("0")) rest = rest.substring(0, rest.length() - 1);
        return "PT" + text + (rest.equals("0") && !isZero() ? "" : sign + rest + "S");
    }
}
