package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(int) ((bits + 63L) >> 6)];
    }

    public boolean get(int bit) { return (word$(checked$(bit, "bitIndex") >> 6) & 1L << bit) != 0; }
    public void set(int bit) { set(bit, true); }
    public void clear(int bit) { set(bit, false); }
    public void flip(int bit) { set(bit, !get(bit)); }
    public void set(int from, int to) { set(from, to, true); }
    public void clear(int from, int to) { set(from, to, false); }
    public void set(int from, int to, boolean value) { for (range$(from, to); from < to; from++) set(from, value); }
    public void flip(int from, int to) { for (range$(from, to); from < to; from++) flip(from); }
    public void clear() { words = new long[words.length]; }
    public int size() { return 64 * words.length; }
    public int length() { return previousSetBit(size()) + 1; }
    public boolean isEmpty() { return nextSetBit(0) < 0; }
    public int nextSetBit(int from) { return next$(from, 0); }
    public int nextClearBit(int from) { return next$(from, -1L); }
    public void and(BitSet other) { combine$(other, (a, b) -> a & b); }
    public void or(BitSet other) { combine$(other, (a, b) -> a | b); }
    public void xor(BitSet other) { combine$(other, (a, b) -> a ^ b); }
    public void andNot(BitSet other) { combine$(other, (a, b) -> a & ~b); }
    public long[] toLongArray() { return Arrays.copyOf(words, (length() + 63) / 64); }

    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public void set(int bit, boolean value) {
        if (get(bit) == value) return;
        reserve$((bit >> 6) + 1);
        words[bit >> 6] ^= 1L << bit;
    }

    public BitSet get(int from, int to) {
        range$(from, to);
        BitSet part = new BitSet();
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) part.set(bit - from);
        return part;
    }

    public int previousSetBit(int from) {
        while (from >= 0 && !get(from)) from -= word$(from >> 6) == 0 ? (from & 63) + 1 : 1;
        return from;
    }

    public int previousClearBit(int from) {
        while (from >= 0 && get(from)) from--;
        return from;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int index = 0; index < words.length; index++) {
            if ((words[index] & other.word$(index)) != 0) return true;
        }
        return false;
    }

    public Object clone() {
        BitSet copy = new BitSet(0);
        copy.words = words.clone();
        return copy;
    }

    public int hashCode() {
        long hash = 1234;
        for (int index = 0; index < words.length; index++) hash ^= words[index] * (index + 1);
        return (int) (hash >> 32 ^ hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) text.add("" + bit);
        return text.toString();
    }

    private long word$(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** The next bit that differs from the background, which is all zeros or all ones. */
    private int next$(int from, long background) {
        int index = checked$(from, "fromIndex") >> 6;
        long word = (word$(index) ^ background) & -1L << from;
        while (word == 0 && index < words.length) word = word$(++index) ^ background;
        return word == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(word);
    }

    private void combine$(BitSet other, LongBinaryOperator operator) {
        reserve$(other.words.length);
        for (int index = 0; index < words.length; index++) {
            words[index] = operator.applyAsLong(words[index], other.word$(index));
        }
    }

    private void reserve$(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }

    private static int checked$(int bit, String name) {
        if (bit < 0) throw new IndexOutOfBoundsException(name + " < 0: " + bit);
        return bit;
    }

    private static void range$(int from, int to) {
        if (checked$(from, "fromIndex") > checked$(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }
}
