package hamster.internal;

import java.math.BigInteger;
import java.util.Random;

/** Tests and draws primes. It takes the same numbers from a Random as the JDK, so that a seed gives the same primes. */
public final class Primes {
    private static final int[] FIRST = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
    /** Shorter primes are drawn afresh for each try. Longer ones are searched upwards from one draw. */
    private static final int SEARCHED_BITS = 95;
    /** In that search, multiples of the numbers below this are passed over without a draw. */
    private static final int SIEVE = 19200;

    private Primes() {}

    /** Miller and Rabin's test with the first thirteen primes, which is never wrong below 3e24. */
    public static boolean isPrime(BigInteger candidate) {
        if (candidate.compareTo(BigInteger.TWO) < 0) return false;
        for (int prime : FIRST) {
            if (remainder(candidate, prime) == 0) return candidate.equals(BigInteger.valueOf(prime));
        }
        for (int prime : FIRST) {
            if (!passes(candidate, BigInteger.valueOf(prime))) return false;
        }
        return true;
    }

    public static BigInteger random(int bits, int certainty, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        return bits < SEARCHED_BITS ? drawn(bits, certainty, random) : searched(bits, certainty, random);
    }

    private static BigInteger drawn(int bits, int certainty, Random random) {
        BigInteger top = BigInteger.ONE.shiftLeft(bits - 1);
        while (true) {
            BigInteger candidate = BigInteger.ZERO;
            for (int drawn = 0; drawn < bits; drawn += 32) {
                candidate = candidate.shiftLeft(32).add(BigInteger.valueOf(random.nextInt() & 0xFFFFFFFFL));
            }
            candidate = candidate.mod(top).add(top);
            if (bits > 2) candidate = candidate.setBit(0);
            boolean hasSmallFactor = false;
            for (int prime : FIRST) hasSmallFactor |= bits > 6 && remainder(candidate, prime) == 0;
            if (bits < 4 || !hasSmallFactor && passesDraws(candidate, certainty, random)) return candidate;
        }
    }

    private static BigInteger searched(int bits, int certainty, Random random) {
        int length = bits / 20 * 64;
        BigInteger base = BigInteger.ZERO;
        while (true) {
            if (base.bitLength() != bits) base = new BigInteger(bits, random).setBit(bits - 1).clearBit(0);
            boolean[] isMultiple = sieve(base, length);
            for (int index = 0; index < length; index++) {
                if (isMultiple[index]) continue;
                BigInteger candidate = base.add(BigInteger.valueOf(2 * index + 1));
                if (!passesDraws(candidate, certainty, random)) continue;
                if (candidate.bitLength() == bits) return candidate;
                break;
            }
            base = base.add(BigInteger.valueOf(2 * length));
        }
    }

    /** For each odd number above the even base, whether it has a small factor. */
    private static boolean[] sieve(BigInteger base, int length) {
        boolean[] isMultiple = new boolean[length];
        boolean[] isComposite = new boolean[SIEVE];
        for (int factor = 3; factor < SIEVE; factor += 2) {
            if (isComposite[factor]) continue;
            for (int multiple = factor * factor; multiple < SIEVE; multiple += factor) isComposite[multiple] = true;
            int distance = factor - remainder(base, factor);
            if (distance % 2 == 0) distance += factor;
            for (int index = distance / 2; index < length; index += factor) isMultiple[index] = true;
        }
        return isMultiple;
    }

    private static boolean passesDraws(BigInteger candidate, int certainty, Random random) {
        int bits = candidate.bitLength();
        int most = bits < 100 ? 50 : bits < 256 ? 27 : bits < 512 ? 15 : bits < 768 ? 8 : bits < 1024 ? 4 : 2;
        for (long round = Math.min(most, (certainty + 1L) / 2); round > 0; round--) {
            BigInteger witness;
            do {
                witness = new BigInteger(bits, random);
            } while (witness.compareTo(BigInteger.ONE) <= 0 || witness.compareTo(candidate) >= 0);
            if (!passes(candidate, witness)) return false;
        }
        return true;
    }

    private static boolean passes(BigInteger candidate, BigInteger witness) {
        BigInteger even = candidate.subtract(BigInteger.ONE);
        int twos = even.getLowestSetBit();
        BigInteger power = witness.modPow(even.shiftRight(twos), candidate);
        if (power.equals(BigInteger.ONE)) return true;
        for (int i = 1; i < twos && !power.equals(even); i++) power = power.multiply(power).mod(candidate);
        return power.equals(even);
    }

    private static int remainder(BigInteger value, int divisor) {
        return value.remainder(BigInteger.valueOf(divisor)).intValue();
    }
}
