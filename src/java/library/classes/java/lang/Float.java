package java.lang;

import hamster.internal.Decimals;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 3.4028235E38f;
    public static final float MIN_NORMAL = 1.17549435E-38f;
    public static final float MIN_VALUE = 1.4E-45f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) {
        value = parseFloat(text);
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return valueOf(parseFloat(text));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return "" + value;
    }

    public static String toString(float value) {
        return "" + value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public boolean equals(Object other) {
        return other instanceof Float && compare(((Float) other).value, value) == 0;
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public static int compare(float a, float b) {
        if (a < b) return -1;
        if (a > b) return 1;
        // The bits put -0.0 before 0.0, and NaN last.
        int first = floatToIntBits(a);
        int second = floatToIntBits(b);
        return first < second ? -1 : first > second ? 1 : 0;
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float parseFloat(String text) {
        return Decimals.readFloat(Decimals.checked(text));
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isInfinite(float value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7FC00000 : bits$(value);
    }

    /** Processors differ in the bits of NaN, which a program must not be able to tell. */
    public static int floatToRawIntBits(float value) {
        return floatToIntBits(value);
    }

    private static native int bits$(float value);

    public static native float intBitsToFloat(int bits);
}
