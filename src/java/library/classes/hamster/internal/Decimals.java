package hamster.internal;

/** Floating-point numbers from and to text. */
public final class Decimals {
    private Decimals() {}

    /** Takes what {@link #checked} returns. */
    public static native double readDouble(String text);

    public static native float readFloat(String text);

    /** All digits of a finite value, as in "1.25e-3". */
    public static native String exact(double value);

    /** A valid number without the spaces around it and without its type suffix. */
    public static String checked(String input) {
        if (input == null) throw new NullPointerException("Cannot invoke \"String.trim()\" because \"in\" is null");
        String text = input.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        int start = afterSign(text, 0);
        String unsigned = text.substring(start);
        if (unsigned.equals("NaN") || unsigned.equals("Infinity")) return text;

        int end = afterDigits(text, start);
        boolean hasPoint = text.startsWith(".", end);
        if (hasPoint) end = afterDigits(text, end + 1);
        if (text.startsWith(".", end)) throw new NumberFormatException("multiple points");
        boolean isValid = end - start > (hasPoint ? 1 : 0);
        if (text.startsWith("e", end) || text.startsWith("E", end)) {
            int exponent = afterSign(text, end + 1);
            end = afterDigits(text, exponent);
            isValid &= end > exponent;
        }
        boolean hasSuffix = end == text.length() - 1 && "dDfF".indexOf(text.charAt(end)) >= 0;
        if (isValid && (hasSuffix || end == text.length())) return text.substring(0, end);
        throw new NumberFormatException("For input string: \"" + text + "\"");
    }

    private static int afterSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int afterDigits(String text, int at) {
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') at++;
        return at;
    }

    public static String hexadecimal(double value) {
        if (!Double.isFinite(value)) return "" + value;
        long bits = Double.doubleToRawLongBits(value);
        String fraction = Long.toHexString(bits & (1L << 52) - 1 | 1L << 52).substring(1);
        while (fraction.length() > 1 && fraction.endsWith("0")) fraction = fraction.substring(0, fraction.length() - 1);
        int exponent = Math.getExponent(value);
        String whole = exponent < Double.MIN_EXPONENT ? "0x0." : "0x1.";
        int shown = value == 0 ? 0 : Math.max(exponent, Double.MIN_EXPONENT);
        return (bits < 0 ? "-" : "") + whole + fraction + "p" + shown;
    }
}
