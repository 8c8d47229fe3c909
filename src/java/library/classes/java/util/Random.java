package java.util;

import hamster.internal.Host;
import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The linear congruential generator that the Java API specifies, so that a seed gives the JDK's sequence. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;
    /** Gaussians come in pairs. NaN while none is waiting. */
    private double spareGaussian = Double.NaN;

    public Random() {
        this(Host.freshSeed());
    }

    public Random(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected synchronized int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int drawn = next(31);
            // The last, incomplete round of remainders would favour the small ones.
            if (drawn - drawn % bound + bound - 1 >= 0) return drawn % bound;
        }
    }

    public int nextInt(int origin, int bound) {
        checkRange(origin < bound);
        int size = bound - origin;
        if ((size & size - 1) == 0) return origin + (nextInt() & size - 1);
        while (true) {
            int drawn = nextInt();
            if (size < 0) {
                if (drawn >= origin && drawn < bound) return drawn;
            } else if ((drawn >>> 1) - (drawn >>> 1) % size + size - 1 >= 0) {
                return origin + (drawn >>> 1) % size;
            }
        }
    }

    public long nextLong() {
        long high = next(32);
        return (high << 32) + next(32);
    }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkRange(origin < bound);
        long size = bound - origin;
        if ((size & size - 1) == 0) return origin + (nextLong() & size - 1);
        while (true) {
            long drawn = nextLong();
            if (size < 0) {
                if (drawn >= origin && drawn < bound) return drawn;
            } else if ((drawn >>> 1) - (drawn >>> 1) % size + size - 1 >= 0) {
                return origin + (drawn >>> 1) % size;
            }
        }
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public float nextFloat(float bound) {
        checkBound(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        checkRange(origin < bound && bound - origin <= Float.MAX_VALUE);
        float drawn = nextFloat() * (bound - origin) + origin;
        return drawn < bound ? drawn : Math.nextDown(bound);
    }

    public double nextDouble() {
        long high = next(26);
        return ((high << 27) + next(27)) / (double) (1L << 53);
    }

    public double nextDouble(double bound) {
        checkBound(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && bound - origin <= Double.MAX_VALUE);
        double drawn = nextDouble() * (bound - origin) + origin;
        return drawn < bound ? drawn : Math.nextDown(bound);
    }

    /** Marsaglia's polar method. */
    public synchronized double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        if (spare == spare) return spare;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            spareGaussian = y * scale;
            return x * scale;
        }
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % 4 == 0 ? nextInt() : drawn >> 8;
            bytes[i] = (byte) drawn;
        }
    }

    public IntStream ints() {
        return IntStream.generate(() -> nextInt());
    }

    public IntStream ints(long size) {
        return ints().limit(checkSize(size));
    }

    public IntStream ints(int origin, int bound) {
        checkRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(checkSize(size));
    }

    public LongStream longs() {
        return LongStream.generate(() -> nextLong());
    }

    public LongStream longs(long size) {
        return longs().limit(checkSize(size));
    }

    public LongStream longs(long origin, long bound) {
        checkRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(checkSize(size));
    }

    public DoubleStream doubles() {
        return DoubleStream.generate(() -> nextDouble());
    }

    public DoubleStream doubles(long size) {
        return doubles().limit(checkSize(size));
    }

    public DoubleStream doubles(double origin, double bound) {
        checkRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(checkSize(size));
    }

    private static void checkRange(boolean isValid) {
        if (!isValid) throw new IllegalArgumentException("bound must be greater than origin");
    }

    private static void checkBound(double bound) {
        if (bound > 0 && bound <= Double.MAX_VALUE) return;
        throw new IllegalArgumentException("bound must be finite and positive");
    }

    private static long checkSize(long size) {
        if (size < 0) throw new IllegalArgumentException("size must be non-negative");
        return size;
    }
}
