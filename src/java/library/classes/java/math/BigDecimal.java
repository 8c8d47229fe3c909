package java.math;

import hamster.internal.BigFraction;
import hamster.internal.Decimals;

public class BigDecimal extends Number implements Comparable<BigDecimal>, BigFraction {
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TEN = valueOf(10);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal original) {
        this(original.unscaled, original.scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    public BigDecimal(double value, MathContext context) {
        this(exactly(value).round(context));
    }

    public BigDecimal(String text, MathContext context) {
        this(new BigDecimal(text).round(context));
    }

    public BigDecimal(String text) {
        int mark = text.toLowerCase().indexOf('e');
        String mantissa = mark < 0 ? text : text.substring(0, mark);
        int point = mantissa.indexOf('.');
        if (text.isEmpty()) throw new NumberFormatException();
        boolean hasDigit = false;
        for (int i = text.startsWith("-") || text.startsWith("+") ? 1 : 0; i < mantissa.length(); i++) {
            char c = mantissa.charAt(i);
            hasDigit |= c != '.';
            if (i == point || Character.isDigit(c)) continue;
            if (c == '.') throw new NumberFormatException("Character array contains more than one decimal point.");
            throw new NumberFormatException("Character " + c
                    + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
        }
        if (!hasDigit) throw new NumberFormatException("No digits found.");
        unscaled = new BigInteger(mantissa.replace(".", ""));
        int exponent = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
        scale = (point < 0 ? 0 : mantissa.length() - point - 1) - exponent;
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        BigDecimal exact = new BigDecimal(Decimals.exact(value));
        return exact.scale < 0 ? exact.setScale(0) : exact;
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return new BigDecimal("" + value);
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return unscaled.abs().toString().length();
    }

    public int signum() {
        return unscaled.signum();
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    private static BigInteger shifted(BigInteger value, int places) {
        return places <= 0 ? value : value.multiply(BigInteger.TEN.pow(places));
    }

    public BigDecimal add(BigDecimal other) {
        BigInteger sum = shifted(unscaled, other.scale - scale).add(shifted(other.unscaled, scale - other.scale));
        return new BigDecimal(sum, Math.max(scale, other.scale));
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        return new BigDecimal(unscaled.pow(exponent), scale * exponent);
    }

    public BigDecimal divide(BigDecimal divisor, int places, RoundingMode mode) {
        if (divisor.signum() == 0) throw new ArithmeticException("/ by zero");
        int shift = places - scale + divisor.scale;
        BigInteger below = shifted(divisor.unscaled, -shift);
        BigInteger[] parts = shifted(unscaled, shift).divideAndRemainder(below);
        int sign = signum() * divisor.signum();
        int half = parts[1].abs().shiftLeft(1).compareTo(below.abs());
        boolean goesUp = parts[1].signum() != 0 && mode.goesUp$(sign < 0, half, parts[0].testBit(0));
        return new BigDecimal(goesUp ? parts[0].add(BigInteger.valueOf(sign)) : parts[0], places);
    }

    public BigDecimal divide(BigDecimal divisor, int places, int mode) {
        return divide(divisor, places, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    private void checkDivisor(BigDecimal divisor) {
        if (divisor.signum() != 0) return;
        throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    }

    public BigDecimal divide(BigDecimal divisor) {
        checkDivisor(divisor);
        // Each factor 2 or 5 of the divisor takes at most one more place.
        int preferred = scale - divisor.scale;
        BigDecimal quotient = divide(divisor, preferred + divisor.unscaled.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(this) == 0) return quotient.stripped(preferred);
        throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0 || signum() == 0) return divide(divisor);
        checkDivisor(divisor);
        int preferred = scale - divisor.scale;
        int places = preferred + context.getPrecision() - precision() + divisor.precision();
        if (divide(divisor, places, RoundingMode.DOWN).precision() > context.getPrecision()) places--;
        BigDecimal quotient = divide(divisor, places, context.getRoundingMode()).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0 ? quotient.stripped(preferred) : quotient;
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = scale - divisor.scale;
        return divide(divisor, 0, RoundingMode.DOWN).setScale(Math.max(preferred, 0)).stripped(preferred);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return new BigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)};
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        int places = Math.max(context.getPrecision(), precision()) + Math.abs(scale) + 2;
        BigInteger square = shifted(unscaled, 2 * places - scale);
        BigInteger root = square.sqrt();
        if (root.multiply(root).equals(square)) return new BigDecimal(root, places).stripped(scale / 2).round(context);
        if (context.getPrecision() == 0) throw new ArithmeticException("Computed square root not exact.");
        // A last digit 1 stands for all that follow.
        return new BigDecimal(shifted(root, 1).add(BigInteger.ONE), places + 1).round(context).stripped(scale / 2);
    }

    public BigDecimal setScale(int places) {
        return setScale(places, RoundingMode.UNNECESSARY);
    }

    public BigDecimal setScale(int places, RoundingMode mode) {
        return divide(ONE, places, mode);
    }

    public BigDecimal setScale(int places, int mode) {
        return divide(ONE, places, mode);
    }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.getPrecision();
        if (context.getPrecision() == 0 || excess <= 0) return this;
        return setScale(scale - excess, context.getRoundingMode()).round(context);
    }

    /** Without zeros at the end, as far as a least scale allows. */
    private BigDecimal stripped(int leastScale) {
        BigDecimal value = this;
        while (value.scale > leastScale && value.unscaled.remainder(BigInteger.TEN).signum() == 0) {
            value = new BigDecimal(value.unscaled.divide(BigInteger.TEN), value.scale - 1);
        }
        return value;
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripped(Integer.MIN_VALUE);
    }

    public BigDecimal scaleByPowerOfTen(int places) {
        return new BigDecimal(unscaled, scale - places);
    }

    public BigDecimal movePointRight(int places) {
        return scaleByPowerOfTen(places).setScale(Math.max(scale - places, 0));
    }

    public BigDecimal movePointLeft(int places) {
        return movePointRight(-places);
    }

    public int compareTo(BigDecimal other) {
        return subtract(other).signum();
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal && ((BigDecimal) other).scale == scale && compareTo((BigDecimal) other) == 0;
    }

    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    public int intValue() {
        return (int) longValue();
    }

    public long longValue() {
        return toBigInteger().longValue();
    }

    public int intValueExact() {
        if (toBigIntegerExact().bitLength() > 31) throw new ArithmeticException("Overflow");
        return intValue();
    }

    public long longValueExact() {
        if (toBigIntegerExact().bitLength() > 63) throw new ArithmeticException("Overflow");
        return longValue();
    }

    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public String toPlainString() {
        if (scale <= 0) return shifted(unscaled, -scale).toString();
        String digits = unscaled.abs().toString();
        digits = "0".repeat(Math.max(0, scale + 1 - digits.length())) + digits;
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }

    public String toString() {
        int places = precision() - 1;
        int exponent = places - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(unscaled, places).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
    }
}
