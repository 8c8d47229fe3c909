package hamster.internal;

/** Numbers of any size without a sign: arrays of 30-bit limbs, lowest first, with no zero on top. */
public final class Naturals {
    public static final int BITS = 30;
    private static final int MASK = (1 << BITS) - 1;

    private Naturals() {}

    /** Reads the value as unsigned. */
    public static int[] of(long value) {
        return trimmed(new int[] {(int) value & MASK, (int) (value >>> BITS) & MASK, (int) (value >>> 2 * BITS)});
    }

    /** Reads the bytes as unsigned, highest first. */
    public static int[] ofBytes(byte[] bytes, int offset, int count) {
        int[] limbs = new int[(int) (8L * count / BITS) + 2];
        for (int index = 0; index < count; index++) {
            int limb = (int) (8L * index / BITS);
            long bits = (bytes[offset + count - 1 - index] & 0xFFL) << 8L * index % BITS;
            limbs[limb] |= (int) bits & MASK;
            limbs[limb + 1] |= (int) (bits >> BITS);
        }
        return trimmed(limbs);
    }

    /** At least a limb's worth of bits, from this one upwards. */
    public static long bitsFrom(int[] a, int bit) {
        return (limb(a, bit / BITS) | (long) limb(a, bit / BITS + 1) << BITS) >> bit % BITS;
    }

    public static int[] trimmed(int[] limbs) {
        int length = limbs.length;
        while (length > 0 && limbs[length - 1] == 0) length--;
        return length == limbs.length ? limbs : resized(limbs, length);
    }

    private static int[] resized(int[] limbs, int length) {
        int[] resized = new int[length];
        System.arraycopy(limbs, 0, resized, 0, length < limbs.length ? length : limbs.length);
        return resized;
    }

    public static int limb(int[] a, int index) {
        return index < a.length ? a[index] : 0;
    }

    public static long lowBits(int[] a) {
        return limb(a, 0) | (long) limb(a, 1) << BITS | (long) limb(a, 2) << 2 * BITS;
    }

    public static int bitLength(int[] a) {
        return a.length == 0 ? 0 : (a.length - 1) * BITS + 32 - Integer.numberOfLeadingZeros(a[a.length - 1]);
    }

    public static int compare(int[] a, int[] b) {
        if (a.length != b.length) return a.length < b.length ? -1 : 1;
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
        }
        return 0;
    }

    /** Adds with the sign 1 and subtracts with -1. The first number is not the smaller. */
    public static int[] add(int[] a, int[] b, int sign) {
        int[] sum = new int[a.length + 1];
        int carry = 0;
        for (int i = 0; i < a.length; i++) {
            carry += i < b.length ? a[i] + sign * b[i] : a[i];
            sum[i] = carry & MASK;
            carry >>= BITS;
        }
        sum[a.length] = carry;
        return trimmed(sum);
    }

    public static int[] multiply(int[] a, int[] b) {
        if (a.length > b.length) return multiply(b, a);
        int[] product = new int[a.length + b.length];
        for (int i = 0; i < a.length; i++) product[i + b.length] = (int) addMultiple(product, i, b, a[i]);
        return trimmed(product);
    }

    /** Adds a multiple of b to the limbs of the target from some index, and returns the carry. */
    private static long addMultiple(int[] target, int from, int[] b, long factor) {
        long carry = 0;
        for (int i = 0; i < b.length; i++) {
            carry += target[from + i] + factor * b[i];
            target[from + i] = (int) carry & MASK;
            carry >>= BITS;
        }
        return carry;
    }

    /** Quotient and remainder, by long division. */
    public static int[][] divide(int[] dividend, int[] divisor) {
        if (compare(dividend, divisor) < 0) return new int[][] {new int[0], dividend};
        if (divisor.length == 1) return divideByLimb(dividend, divisor[0]);
        // With the divisor's top bit set, the estimate of a limb is at most two too large.
        int shift = divisor.length * BITS - bitLength(divisor);
        int[] b = shiftLeft(divisor, shift);
        int[] rest = resized(shiftLeft(dividend, shift), dividend.length + 1);
        int[] quotient = new int[rest.length - b.length];
        for (int i = quotient.length - 1; i >= 0; i--) {
            int top = i + b.length;
            long estimate = Math.min((((long) rest[top] << BITS) + rest[top - 1]) / b[b.length - 1], MASK);
            long left = rest[top] + addMultiple(rest, i, b, -estimate);
            for (; left < 0; estimate--) left += addMultiple(rest, i, b, 1);
            rest[top] = 0;
            quotient[i] = (int) estimate;
        }
        return new int[][] {trimmed(quotient), shiftRight(trimmed(rest), shift)};
    }

    private static int[][] divideByLimb(int[] dividend, int divisor) {
        int[] quotient = new int[dividend.length];
        long rest = 0;
        for (int i = dividend.length - 1; i >= 0; i--) {
            rest = (rest << BITS) + dividend[i];
            quotient[i] = (int) (rest / divisor);
            rest %= divisor;
        }
        return new int[][] {trimmed(quotient), of(rest)};
    }

    public static int[] shiftLeft(int[] a, int distance) {
        int[] shifted = new int[a.length + distance / BITS + 1];
        shifted[shifted.length - 1] = (int) addMultiple(shifted, distance / BITS, a, 1 << distance % BITS);
        return trimmed(shifted);
    }

    public static int[] shiftRight(int[] a, int distance) {
        int limbs = distance / BITS;
        int[] shifted = new int[Math.max(0, a.length - limbs)];
        for (int i = 0; i < shifted.length; i++) {
            shifted[i] = (a[i + limbs] >> distance % BITS | limb(a, i + limbs + 1) << BITS - distance % BITS) & MASK;
        }
        return trimmed(shifted);
    }

    /** How many digits fit into a limb in any radix up to this one. */
    public static int digitsPerLimb(int radix) {
        return radix <= 10 ? 9 : 5;
    }

    public static String text(int[] a, int radix) {
        int count = digitsPerLimb(radix);
        int unit = (int) Math.pow(radix, count);
        StringBuilder reversed = new StringBuilder();
        do {
            int[][] parts = divideByLimb(a, unit);
            a = parts[0];
            int digits = limb(parts[1], 0);
            for (int i = 0; i < count && (i == 0 || digits > 0 || a.length > 0); i++, digits /= radix) {
                reversed.append(Character.forDigit(digits % radix, radix));
            }
        } while (a.length > 0);
        return reversed.reverse().toString();
    }
}
