package java.lang;

import hamster.internal.Integers;
import hamster.internal.PlainKey;

public final class Long extends Number implements Comparable<Long>, PlainKey {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private static final class Small {
        static final Long[] BOXES = new Long[256];

        static {
            for (int i = 0; i < 256; i++) BOXES[i] = new Long(i - 128);
        }
    }

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        return value >= -128 && value < 128 ? Small.BOXES[(int) value + 128] : new Long(value);
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static long parseLong(String text, int radix) {
        return Integers.parse(text, radix, MAX_VALUE);
    }

    public static Long decode(String text) {
        return valueOf(Integers.decode(text, MAX_VALUE));
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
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

    public static String toString(long value) {
        return "" + value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static String toString(long value, int radix) {
        return Integers.signedText(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(long value, int radix) {
        return Integers.unsignedText(value, radix);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static long divideUnsigned(long a, long b) {
        if (b < 0) return compareUnsigned(a, b) < 0 ? 0 : 1;
        long estimate = (a >>> 1) / b * 2;
        return compareUnsigned(a - estimate * b, b) < 0 ? estimate : estimate + 1;
    }

    public static long remainderUnsigned(long a, long b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);
}
