package hamster.internal;

/** Whole numbers from and to text, for all four of their boxes. */
public final class Integers {
    private Integers() {}

    /** Reads a number of the type whose largest value is {@code max}. */
    public static long parse(String text, int radix, long max) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        char first = text.isEmpty() ? 0 : text.charAt(0);
        boolean isNegative = first == '-';
        int start = isNegative || first == '+' ? 1 : 0;
        if (start == text.length()) throw malformed(text, radix);
        // Counting downwards reaches the smallest value, which has no positive twin.
        long floor = isNegative ? -max - 1 : -max;
        long negated = 0;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || negated < (floor + digit) / radix) throw malformed(text, radix);
            negated = negated * radix - digit;
        }
        return isNegative ? negated : -negated;
    }

    /** Reads a byte or a short, which have a message of their own for an int that is too large. */
    public static long parseNarrow(String text, int radix, long max) {
        long value = parse(text, radix, Integer.MAX_VALUE);
        if (value > max || value < -max - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    public static int parseUnsignedInt(String text, int radix) {
        if (text != null && text.startsWith("-")) {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        long value = parse(text, radix, Long.MAX_VALUE);
        if (value > 0xFFFFFFFFL) {
            throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
        }
        return (int) value;
    }

    /** Reads a number whose prefix gives its radix. */
    public static long decode(String text, long max) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") ? "-" : "";
        String rest = text.substring(text.startsWith("+") ? 1 : sign.length());
        int radix = 10;
        if (rest.startsWith("0x") || rest.startsWith("0X") || rest.startsWith("#")) {
            radix = 16;
            rest = rest.substring(rest.startsWith("#") ? 1 : 2);
        } else if (rest.startsWith("0") && rest.length() > 1) {
            radix = 8;
            rest = rest.substring(1);
        }
        if (rest.startsWith("-") || rest.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(sign + rest, radix, max);
    }

    private static NumberFormatException malformed(String text, int radix) {
        String where = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + where);
    }

    public static String signedText(long value, int radix) {
        return value < 0 ? "-" + unsignedText(-value, radix) : unsignedText(value, radix);
    }

    public static String unsignedText(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        char[] digits = new char[64];
        int start = 64;
        do {
            long rest = value < 0 ? Long.divideUnsigned(value, radix) : value / radix;
            digits[--start] = "0123456789abcdefghijklmnopqrstuvwxyz".charAt((int) (value - rest * radix));
            value = rest;
        } while (value != 0);
        return String.fromChars$(digits, start, 64);
    }
}
