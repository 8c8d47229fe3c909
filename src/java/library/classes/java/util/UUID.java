package java.util;

public final class UUID {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        Random random = new Random();
        // Six bits say that this is version 4 of variant 2.
        return new UUID(random.nextLong() & ~0xF000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public boolean equals(Object other) {
        return other instanceof UUID && ((UUID) other).high == high && ((UUID) other).low == low;
    }

    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    public String toString() {
        StringBuilder text = new StringBuilder(String.format("%016x%016x", high, low));
        for (int at = 20; at >= 8; at -= 4) text.insert(at, '-');
        return text.toString();
    }
}
