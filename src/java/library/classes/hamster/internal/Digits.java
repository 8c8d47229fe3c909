package hamster.internal;

/** The decimal digits of a number without its sign, to be rounded and laid out. */
public final class Digits {
    /** No zero at either end; empty for the number zero. */
    private String digits;
    /** How many of the digits stand before the point. It may lie outside them on either side. */
    private int point;

    /** Reads text such as "12", "-0.05" or "1.5E10". */
    public Digits(String number) {
        int mark = Math.max(number.indexOf('E'), number.indexOf('e'));
        String mantissa = number.substring(number.startsWith("-") ? 1 : 0, mark < 0 ? number.length() : mark);
        int dot = mantissa.indexOf('.');
        point = (dot < 0 ? mantissa.length() : dot) + (mark < 0 ? 0 : Integer.parseInt(number.substring(mark + 1)));
        digits = mantissa.replace(".", "");
        trim();
    }

    private void trim() {
        int start = 0;
        int end = digits.length();
        while (start < end && digits.charAt(start) == '0') start++;
        while (start < end && digits.charAt(end - 1) == '0') end--;
        digits = digits.substring(start, end);
        point = start == end ? 1 : point - start;
    }

    public boolean isZero() {
        return digits.isEmpty();
    }

    /** The power of ten of the first digit. */
    public int exponent() {
        return point - 1;
    }

    public boolean hasMorePlacesThan(int places) {
        return !isZero() && digits.length() - point > places;
    }

    /** Multiplies by a power of ten. */
    public void shift(int places) {
        if (!isZero()) point += places;
    }

    /** How the digits past some places compare with a half: -1, 0 or 1. */
    public int compareRestWithHalf(int places) {
        long first = (long) point + places;
        if (first < 0 || first >= digits.length() || digits.charAt((int) first) < '5') return -1;
        return digits.charAt((int) first) == '5' && first == digits.length() - 1 ? 0 : 1;
    }

    public boolean isOddAt(int places) {
        int last = point + places - 1;
        return last >= 0 && last < digits.length() && digits.charAt(last) % 2 == 1;
    }

    public void roundHalfUp(int places) {
        cut(places, compareRestWithHalf(places) >= 0);
    }

    /** Drops the digits past some places, and if told so adds one in the last place. */
    public void cut(int places, boolean goesUp) {
        if (!hasMorePlacesThan(places)) return;
        int kept = Math.max(0, point + places);
        char[] chars = ("0" + digits.substring(0, kept)).toCharArray();
        point = kept + 1 - places;
        if (goesUp) {
            while (chars[kept] == '9') chars[kept--] = '0';
            chars[kept]++;
        }
        digits = String.valueOf(chars);
        trim();
    }

    /** The digits before the point, at least one. */
    public String whole() {
        if (point <= 0) return "0";
        return point <= digits.length() ? digits.substring(0, point) : digits + "0".repeat(point - digits.length());
    }

    /** The digits after the point, filled with zeros up to some places. */
    public String fraction(int places) {
        String own = point < 0 ? "0".repeat(-point) + digits : digits.substring(Math.min(point, digits.length()));
        return own + "0".repeat(Math.max(0, places - own.length()));
    }

    public static String grouped(String whole, int size, char separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < whole.length(); i++) {
            if (i > 0 && (whole.length() - i) % size == 0) text.append(separator);
            text.append(whole.charAt(i));
        }
        return text.toString();
    }
}
