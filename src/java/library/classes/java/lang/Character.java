package java.lang;

import hamster.internal.PlainKey;
import java.io.Serializable;

public final class Character implements Serializable, Comparable<Character>, PlainKey {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10FFFF;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private static final class Ascii {
        static final Character[] BOXES = new Character[128];

        static {
            for (char c = 0; c < 128; c++) BOXES[c] = new Character(c);
        }
    }

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    private static native boolean letter$(int codePoint);

    private static native boolean upperCase$(int codePoint);

    private static native boolean lowerCase$(int codePoint);

    private static native boolean space$(int codePoint);

    /** The value of a decimal digit of any script, or -1. */
    private static native int digitValue$(int codePoint);

    private static native int upper$(int codePoint);

    private static native int lower$(int codePoint);

    /** The same for all characters that differ only in case. */
    static int fold$(int codePoint) {
        return lower$(upper$(codePoint));
    }

    public static Character valueOf(char value) {
        return value < 128 ? Ascii.BOXES[value] : new Character(value);
    }

    public char charValue() {
        return value;
    }

    public String toString() {
        return "" + value;
    }

    public static String toString(char value) {
        return "" + value;
    }

    public static String toString(int codePoint) {
        return String.valueOf(toChars(codePoint));
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(char value) {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public int compareTo(Character other) {
        return value - other.value;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static boolean isLetter(char c) {
        return letter$(c);
    }

    public static boolean isLetter(int c) {
        return letter$(c);
    }

    public static boolean isDigit(char c) {
        return c < 128 ? c >= '0' && c <= '9' : digitValue$(c) >= 0;
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : digitValue$(c) >= 0;
    }

    public static boolean isLetterOrDigit(char c) {
        return isLetterOrDigit((int) c);
    }

    public static boolean isLetterOrDigit(int c) {
        return letter$(c) || digitValue$(c) >= 0;
    }

    public static boolean isUpperCase(char c) {
        return upperCase$(c);
    }

    public static boolean isUpperCase(int c) {
        return upperCase$(c);
    }

    public static boolean isLowerCase(char c) {
        return lowerCase$(c);
    }

    public static boolean isLowerCase(int c) {
        return lowerCase$(c);
    }

    public static boolean isSpaceChar(char c) {
        return space$(c);
    }

    public static boolean isSpaceChar(int c) {
        return space$(c);
    }

    public static boolean isWhitespace(char c) {
        return isWhitespace((int) c);
    }

    public static boolean isWhitespace(int c) {
        return c <= ' ' ? c >= 9 && c <= 13 || c >= 28 : space$(c) && c != 0xA0 && c != 0x2007 && c != 0x202F;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int c) {
        return c >= 0 && c < ' ' || c >= 0x7F && c < 0xA0;
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int) c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        return letter$(c) || c == '_' || c == '$' || c >= 0xA2 && c <= 0xA5 || c >= 0x20A0 && c <= 0x20BF;
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int c) {
        return isJavaIdentifierStart(c) || isDigit(c) || isISOControl(c) && !isWhitespace(c) || c == 0xAD;
    }

    public static boolean isAlphabetic(int c) {
        return letter$(c) || upperCase$(c) || lowerCase$(c);
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
    }

    public static char toUpperCase(char c) {
        return (char) upper$(c);
    }

    public static int toUpperCase(int c) {
        return upper$(c);
    }

    public static char toLowerCase(char c) {
        return (char) lower$(c);
    }

    public static int toLowerCase(int c) {
        return lower$(c);
    }

    public static char toTitleCase(char c) {
        return toUpperCase(c);
    }

    public static int getNumericValue(char c) {
        return digit(c, MAX_RADIX);
    }

    public static int getNumericValue(int c) {
        return digit(c, MAX_RADIX);
    }

    public static int digit(char c, int radix) {
        return digit((int) c, radix);
    }

    public static int digit(int c, int radix) {
        if (c >= '0' && c <= '9' && radix == 10) return c - '0';
        int lower = c | 0x20;
        int value = lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : digitValue$(c);
        return radix >= MIN_RADIX && radix <= MAX_RADIX && value < radix ? value : -1;
    }

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= 0 && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint >= 0 && codePoint <= MAX_VALUE;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint > MAX_VALUE && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isSurrogate(char c) {
        return (c & 0xF800) == 0xD800;
    }

    public static boolean isHighSurrogate(char c) {
        return (c & 0xFC00) == 0xD800;
    }

    public static boolean isLowSurrogate(char c) {
        return (c & 0xFC00) == 0xDC00;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint > MAX_VALUE ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - 0xD800 << 10) + low - 0xDC00;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (0xD800 + (codePoint - 0x10000 >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (0xDC00 + (codePoint & 0x3FF));
    }

    public static char[] toChars(int codePoint) {
        if (isBmpCodePoint(codePoint)) return new char[] {(char) codePoint};
        if (isValidCodePoint(codePoint)) return new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
        String digits = Integer.toHexString(codePoint).toUpperCase();
        throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + digits);
    }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        boolean isPair = index + 1 < text.length() && isSurrogatePair(first, text.charAt(index + 1));
        return isPair ? toCodePoint(first, text.charAt(index + 1)) : first;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char last = text.charAt(index - 1);
        boolean isPair = index > 1 && isSurrogatePair(text.charAt(index - 2), last);
        return isPair ? toCodePoint(text.charAt(index - 2), last) : last;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int i = begin; i < end; i += charCount(codePointAt(text, i))) count++;
        return count;
    }
}
