package java.lang;

import hamster.internal.Integers;
import hamster.internal.PlainKey;

public final class Integer extends Number implements Comparable<Integer>, PlainKey {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7FFFFFFF;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private static final class Small {
        static final Integer[] BOXES = new Integer[256];

        static {
            for (int i = 0; i < 256; i++) BOXES[i] = new Integer(i - 128);
        }
    }

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        return value >= -128 && value < 128 ? Small.BOXES[value + 128] : new Integer(value);
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static int parseInt(String text, int radix) {
        return (int) Integers.parse(text, radix, MAX_VALUE);
    }

    public static Integer decode(String text) {
        return valueOf((int) Integers.decode(text, MAX_VALUE));
    }

    public int intValue() {
        return value;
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

    public static String toString(int value) {
        return "" + value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(int value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static String toString(int value, int radix) {
        return Integers.signedText(value, radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(int value, int radix) {
        return Integers.unsignedText(toUnsignedLong(value), radix);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return Integers.parseUnsignedInt(text, radix);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xFFFFFFFFL;
    }

    public static int divideUnsigned(int a, int b) {
        return (int) (toUnsignedLong(a) / toUnsignedLong(b));
    }

    public static int remainderUnsigned(int a, int b) {
        return (int) (toUnsignedLong(a) % toUnsignedLong(b));
    }

    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32;
    }

    public static int reverse(int value) {
        return (int) (Long.reverse(value) >>> 32);
    }

    public static int reverseBytes(int value) {
        return (int) (Long.reverseBytes(value) >>> 32);
    }
}
