package java.math;

import hamster.internal.BigWhole;
import hamster.internal.Naturals;
import hamster.internal.Primes;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntBinaryOperator;

public class BigInteger extends Number implements Comparable<BigInteger>, BigWhole {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private final int sign;
    private final int[] size;

    private BigInteger(int sign, int[] size) {
        this.sign = size.length == 0 ? 0 : sign;
        this.size = size;
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(text.startsWith("-") ? -1 : 1, read(text, radix));
    }

    /** From two's complement, highest byte first. */
    public BigInteger(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public BigInteger(byte[] bytes, int offset, int count) {
        this(signed(bytes, offset, count));
    }

    public BigInteger(int signum, byte[] magnitude) {
        this(signum, Naturals.ofBytes(magnitude, 0, magnitude.length));
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        if (signum == 0 && size.length > 0) throw new NumberFormatException("signum-magnitude mismatch");
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBytes(bits, random));
    }

    public BigInteger(int bits, int certainty, Random random) {
        this(Primes.random(bits, certainty, random));
    }

    private BigInteger(BigInteger value) {
        this(value.sign, value.size);
    }

    public static BigInteger probablePrime(int bits, Random random) {
        return Primes.random(bits, 100, random);
    }

    private static BigInteger signed(byte[] bytes, int offset, int count) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        Objects.checkFromIndexSize(offset, count, bytes.length);
        BigInteger unsigned = new BigInteger(1, Naturals.ofBytes(bytes, offset, count));
        return count > 0 && bytes[offset] < 0 ? unsigned.subtract(ONE.shiftLeft(8 * count)) : unsigned;
    }

    private static byte[] randomBytes(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(int) ((bits + 7L) / 8)];
        random.nextBytes(bytes);
        if (bits % 8 != 0) bytes[0] &= (1 << bits % 8) - 1;
        return bytes;
    }

    public byte[] toByteArray() {
        int[] limbs = significantBits();
        byte[] bytes = new byte[Naturals.bitLength(limbs) / 8 + 1];
        for (int index = 0; index < bytes.length; index++) {
            bytes[bytes.length - 1 - index] = (byte) (Naturals.bitsFrom(limbs, 8 * index) ^ sign >> 1);
        }
        return bytes;
    }

    private static int[] read(String text, int radix) {
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
        int count = Naturals.digitsPerLimb(radix);
        BigInteger unit = valueOf(radix).pow(count);
        BigInteger value = ZERO;
        for (int end = start + (text.length() - start - 1) % count + 1; end <= text.length(); end += count) {
            value = value.multiply(unit).add(valueOf(Integer.parseInt(text.substring(start, end), radix)));
            start = end;
        }
        return value.size;
    }

    public static BigInteger valueOf(long value) {
        return new BigInteger(value < 0 ? -1 : 1, Naturals.of(value < 0 ? -value : value));
    }

    public int signum() {
        return sign;
    }

    public BigInteger negate() {
        return new BigInteger(-sign, size);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger other) {
        if (Naturals.compare(size, other.size) < 0) return other.add(this);
        return new BigInteger(sign, Naturals.add(size, other.size, sign * other.sign));
    }

    public BigInteger subtract(BigInteger other) {
        return add(other.negate());
    }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, Naturals.multiply(size, other.size));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        if (divisor.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
        int[][] parts = Naturals.divide(size, divisor.size);
        return new BigInteger[] {new BigInteger(sign * divisor.sign, parts[0]), new BigInteger(sign, parts[1])};
    }

    public BigInteger divide(BigInteger divisor) {
        return divideAndRemainder(divisor)[0];
    }

    public BigInteger remainder(BigInteger divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent == 0) return valueOf(1);
        BigInteger root = pow(exponent / 2);
        return exponent % 2 == 0 ? root.multiply(root) : root.multiply(root).multiply(this);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger base = mod(modulus);
        BigInteger power = ONE.mod(modulus);
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            power = power.multiply(power).mod(modulus);
            if (exponent.testBit(bit)) power = power.multiply(base).mod(modulus);
        }
        return power;
    }

    /** The extended Euclidean algorithm. */
    public BigInteger modInverse(BigInteger modulus) {
        BigInteger rest = modulus, nextRest = mod(modulus);
        BigInteger factor = ZERO, nextFactor = ONE;
        while (nextRest.sign != 0) {
            BigInteger[] parts = rest.divideAndRemainder(nextRest);
            BigInteger following = factor.subtract(parts[0].multiply(nextFactor));
            rest = nextRest;
            nextRest = parts[1];
            factor = nextFactor;
            nextFactor = following;
        }
        if (!rest.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return factor.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        return other.sign == 0 ? abs() : other.gcd(remainder(other));
    }

    /** Newton's method, from above. */
    public BigInteger sqrt() {
        if (sign < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0) root = root.add(divide(root)).shiftRight(1);
        return root;
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.isPrime(abs());
    }

    public BigInteger nextProbablePrime() {
        if (sign < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger candidate = add(ONE);
        while (!candidate.isProbablePrime(1)) candidate = candidate.add(ONE);
        return candidate;
    }

    public BigInteger shiftLeft(int distance) {
        return distance < 0 ? shiftRight(-distance) : new BigInteger(sign, Naturals.shiftLeft(size, distance));
    }

    public BigInteger shiftRight(int distance) {
        if (distance < 0) return shiftLeft(-distance);
        return sign < 0 ? not().shiftRight(distance).not() : new BigInteger(1, Naturals.shiftRight(size, distance));
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    /** The bits that differ from the sign in two's complement. */
    private int[] significantBits() {
        return sign < 0 ? not().size : size;
    }

    private BigInteger combine(BigInteger other, IntBinaryOperator operator) {
        int[] own = significantBits();
        int[] theirs = other.significantBits();
        int ownFill = sign >> 1;
        int theirFill = other.sign >> 1;
        int fill = operator.applyAsInt(ownFill, theirFill);
        int[] limbs = new int[Math.max(own.length, theirs.length)];
        for (int i = 0; i < limbs.length; i++) {
            int limb = operator.applyAsInt(Naturals.limb(own, i) ^ ownFill, Naturals.limb(theirs, i) ^ theirFill);
            limbs[i] = limb ^ fill;
        }
        BigInteger result = new BigInteger(1, Naturals.trimmed(limbs));
        return fill == 0 ? result : result.not();
    }

    public BigInteger and(BigInteger other) {
        return combine(other, (a, b) -> a & b);
    }

    public BigInteger or(BigInteger other) {
        return combine(other, (a, b) -> a | b);
    }

    public BigInteger xor(BigInteger other) {
        return combine(other, (a, b) -> a ^ b);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public boolean testBit(int bit) {
        if (bit < 0) throw new ArithmeticException("Negative bit address");
        return (Naturals.limb(significantBits(), bit / Naturals.BITS) >> bit % Naturals.BITS & 1) == 1 != sign < 0;
    }

    public BigInteger setBit(int bit) {
        return testBit(bit) ? this : flipBit(bit);
    }

    public BigInteger clearBit(int bit) {
        return testBit(bit) ? flipBit(bit) : this;
    }

    public BigInteger flipBit(int bit) {
        return testBit(bit) ? subtract(ONE.shiftLeft(bit)) : add(ONE.shiftLeft(bit));
    }

    public int getLowestSetBit() {
        return and(negate()).bitLength() - 1;
    }

    public int bitLength() {
        return Naturals.bitLength(significantBits());
    }

    public int bitCount() {
        int count = 0;
        for (int limb : significantBits()) count += Integer.bitCount(limb);
        return count;
    }

    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign) : sign * Naturals.compare(size, other.size);
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    public boolean equals(Object other) {
        return other instanceof BigInteger && compareTo((BigInteger) other) == 0;
    }

    /** Over words of 32 bits, highest first, so that hash tables have the JDK's order. */
    public int hashCode() {
        int hash = 0;
        for (int word = (Naturals.bitLength(size) - 1) / 32; word >= 0; word--) {
            hash = 31 * hash + (int) Naturals.lowBits(Naturals.shiftRight(size, 32 * word));
        }
        return hash * sign;
    }

    public int intValue() {
        return (int) longValue();
    }

    public long longValue() {
        return sign * Naturals.lowBits(size);
    }

    public int intValueExact() {
        if (bitLength() > 31) throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }

    public short shortValueExact() {
        if (bitLength() > 15) throw new ArithmeticException("BigInteger out of short range");
        return shortValue();
    }

    public byte byteValueExact() {
        if (bitLength() > 7) throw new ArithmeticException("BigInteger out of byte range");
        return byteValue();
    }

    public long longValueExact() {
        if (bitLength() > 63) throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }

    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        return (sign < 0 ? "-" : "") + Naturals.text(size, radix < 2 || radix > 36 ? 10 : radix);
    }
}
