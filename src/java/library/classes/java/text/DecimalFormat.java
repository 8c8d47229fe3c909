package java.text;

import hamster.internal.BigFraction;
import hamster.internal.BigWhole;
import hamster.internal.Decimals;
import hamster.internal.Digits;

public class DecimalFormat extends NumberFormat {
    private static final String NUMBER_SIGNS = "#0,.";
    /** Enough for any double. */
    private static final int MOST_PLACES = 340;

    private DecimalFormatSymbols symbols;
    /** Prefix and suffix for positive and then for negative numbers, with ¤ for the currency. */
    private final String[] affixes = new String[4];
    private int groupSize;
    private boolean alwaysShowsPoint;
    /** 2 for per cent and 3 for per mille. */
    private int shift;
    /** 0 without an exponent. */
    private int exponentDigits;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = symbols;
        applyPattern(pattern);
    }

    public void applyPattern(String pattern) {
        shift = 0;
        if (pattern.isEmpty()) {
            applyPattern("#,###");
            mostPlaces = MOST_PLACES;
            return;
        }
        int end = readPart(pattern, 0, 0);
        if (end + 1 < pattern.length()) readPart(pattern, end + 1, 2);
        if (end + 1 >= pattern.length() || affixes[2].equals(affixes[0]) && affixes[3].equals(affixes[1])) {
            affixes[2] = "-" + affixes[0];
            affixes[3] = affixes[1];
        }
    }

    /** Reads up to a semicolon or the end, and returns that place. */
    private int readPart(String pattern, int at, int firstAffix) {
        String[] own = {"", ""};
        String number = "";
        boolean isQuoted = false;
        for (; at < pattern.length() && (isQuoted || pattern.charAt(at) != ';'); at++) {
            char c = pattern.charAt(at);
            boolean startsExponent = !number.isEmpty() && own[1].isEmpty() && pattern.startsWith("E0", at);
            if (c == '\'' && !pattern.startsWith("''", at)) {
                isQuoted = !isQuoted;
            } else if (!isQuoted && (NUMBER_SIGNS.indexOf(c) >= 0 || startsExponent)) {
                number += c;
            } else {
                if (c == '\'') at++;
                if (!isQuoted && (c == '%' || c == '‰')) shift = c == '%' ? 2 : 3;
                own[number.isEmpty() ? 0 : 1] += c;
            }
        }
        System.arraycopy(own, 0, affixes, firstAffix, 2);
        if (firstAffix == 0) readNumber(number, pattern);
        return at;
    }

    private void readNumber(String number, String pattern) {
        int mark = number.indexOf('E');
        exponentDigits = mark < 0 ? 0 : number.length() - mark - 1;
        if (mark >= 0) number = number.substring(0, mark);
        int point = number.indexOf('.');
        if (point != number.lastIndexOf('.')) throw malformed("Multiple decimal separators in", pattern);
        String whole = point < 0 ? number : number.substring(0, point);
        String fraction = point < 0 ? "" : number.substring(point + 1);
        String wholeDigits = whole.replace(",", "");
        boolean isDisordered = wholeDigits.contains("0#") || fraction.contains("#0");
        if (isDisordered || fraction.contains(",") || whole.endsWith(",")) {
            throw malformed("Malformed", pattern);
        }
        isGrouped = whole.contains(",");
        groupSize = isGrouped && mark < 0 ? whole.length() - whole.lastIndexOf(',') - 1 : 0;
        leastWholeDigits = wholeDigits.replace("#", "").length();
        mostWholeDigits = mark < 0 ? Integer.MAX_VALUE : wholeDigits.length();
        leastPlaces = fraction.replace("#", "").length();
        mostPlaces = fraction.length();
        alwaysShowsPoint = point >= 0 && (whole.isEmpty() || fraction.isEmpty());
        // A pattern without any 0 still shows one digit beside its point.
        if (!number.contains("0") && point > 0) leastWholeDigits = 1;
        if (!number.contains("0") && point == 0 && mostPlaces > 0) leastPlaces = 1;
    }

    private static RuntimeException malformed(String fault, String pattern) {
        return new IllegalArgumentException(fault + " pattern \"" + pattern + "\"");
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return symbols;
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = symbols;
    }

    public void setGroupingSize(int size) {
        groupSize = size;
    }

    public void setDecimalSeparatorAlwaysShown(boolean isShown) {
        alwaysShowsPoint = isShown;
    }

    public void setPositivePrefix(String prefix) {
        affixes[0] = prefix;
    }

    String formatObject(Object value) {
        boolean exceedsDouble = value instanceof Long || value instanceof BigWhole || value instanceof BigFraction;
        if (exceedsDouble) return exact("" + value);
        if (value instanceof Number) return format(((Number) value).doubleValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public String format(long value) {
        return exact("" + value);
    }

    public String format(double value) {
        if (value != value) return "NaN";
        boolean isNegative = Double.compare(value, 0) < 0;
        double scaled = value * Math.pow(10, shift);
        if (Double.isInfinite(scaled)) return withAffixes("∞", isNegative);
        return text(new Digits("" + scaled), new Digits(Decimals.exact(scaled)), isNegative);
    }

    private String exact(String number) {
        Digits digits = new Digits(number);
        digits.shift(shift);
        return text(digits, digits, number.startsWith("-"));
    }

    /** Where the short digits of a double end in a half, its exact ones decide. */
    private String text(Digits digits, Digits exact, boolean isNegative) {
        int exponent = exponent(digits);
        int places = mostPlaces - exponent;
        if (exponentDigits > 0) places = mostWholeDigits + mostPlaces - 1 - digits.exponent();
        if (digits.hasMorePlacesThan(places)) {
            int half = (digits.compareRestWithHalf(places) == 0 ? exact : digits).compareRestWithHalf(places);
            digits.cut(places, rounding.goesUp$(isNegative, half, digits.isOddAt(places)));
        }
        if (exponentDigits == 0) return withAffixes(plain(digits), isNegative);
        exponent = exponent(digits);
        digits.shift(-exponent);
        String power = (exponent < 0 ? "E-" : "E") + padded("" + Math.abs(exponent), exponentDigits);
        return withAffixes(plain(digits) + power, isNegative);
    }

    private int exponent(Digits digits) {
        if (exponentDigits == 0 || digits.isZero()) return 0;
        boolean isEngineering = mostWholeDigits > Math.max(1, leastWholeDigits);
        if (isEngineering) return Math.floorDiv(digits.exponent(), mostWholeDigits) * mostWholeDigits;
        return digits.exponent() + 1 - leastWholeDigits;
    }

    private static String padded(String digits, int count) {
        return "0".repeat(Math.max(0, count - digits.length())) + digits;
    }

    private String plain(Digits digits) {
        String fraction = digits.fraction(leastPlaces);
        boolean startsWithPoint = digits.whole().equals("0") && !fraction.isEmpty();
        String whole = padded(startsWithPoint ? "" : digits.whole(), leastWholeDigits);
        whole = whole.substring(Math.max(0, whole.length() - mostWholeDigits));
        if (isGrouped && groupSize > 0) whole = Digits.grouped(whole, groupSize, symbols.getGroupingSeparator());
        return fraction.isEmpty() && !alwaysShowsPoint ? whole : whole + symbols.getDecimalSeparator() + fraction;
    }

    private String affix(int index) {
        return affixes[index].replace("¤", symbols.getCurrencySymbol());
    }

    private String withAffixes(String number, boolean isNegative) {
        return isNegative ? affix(2) + number + affix(3) : affix(0) + number + affix(1);
    }

    public Number parse(String text) throws ParseException {
        boolean isNegative = text.startsWith(affix(2)) && (!affix(2).equals(affix(0)) || text.endsWith(affix(3)));
        String prefix = affix(isNegative ? 2 : 0);
        String number = "";
        int at = prefix.length();
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean isWhole = !number.contains(".");
            if (c >= '0' && c <= '9') number += c;
            else if (c == symbols.getDecimalSeparator() && isWhole && !readsWholeOnly) number += '.';
            else if (c != symbols.getGroupingSeparator() || !isWhole || !isGrouped) break;
        }
        boolean hasAffixes = text.startsWith(prefix) && text.startsWith(affix(isNegative ? 3 : 1), at);
        if (!hasAffixes || number.replace(".", "").isEmpty()) {
            throw new ParseException("Unparseable number: \"" + text + "\"", 0);
        }
        Digits digits = new Digits(number);
        digits.shift(-shift);
        String whole = (isNegative ? "-" : "") + digits.whole();
        if (!digits.hasMorePlacesThan(0) && digits.exponent() < 18 && !whole.equals("-0")) return Long.valueOf(whole);
        return Double.valueOf(whole + "." + digits.fraction(1));
    }
}
