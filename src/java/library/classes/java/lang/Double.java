package java.lang;

import hamster.internal.Decimals;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157E308;
    public static final double MIN_NORMAL = 2.2250738585072014E-308;
    public static final double MIN_VALUE = 4.9E-324;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return valueOf(parseDouble(text));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return "" + value;
    }

    public static String toString(double value) {
        return "" + value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public boolean equals(Object other) {
        return other instanceof Double && compare(((Double) other).value, value) == 0;
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public static int compare(double a, double b) {
        if (a < b) return -1;
        if (a > b) return 1;
        // The bits put -0.0 before 0.0, and NaN last.
        long first = doubleToLongBits(a);
        long second = doubleToLongBits(b);
        return first < second ? -1 : first > second ? 1 : 0;
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double parseDouble(String text) {
        return Decimals.readDouble(Decimals.checked(text));
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7FF8000000000000L : bits$(value);
    }

    /** Processors differ in the bits of NaN, which a program must not be able to tell. */
    public static long doubleToRawLongBits(double value) {
        return doubleToLongBits(value);
    }

    private static native long bits$(double value);

    public static native double longBitsToDouble(long bits);

    public static String toHexString(double value) {
        return Decimals.hexadecimal(value);
    }
}
