package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

public class AtomicIntegerArray implements Serializable {
    private final int[] values;

    public AtomicIntegerArray(int length) {
        values = new int[length];
    }

    public AtomicIntegerArray(int[] initial) {
        values = initial.clone();
    }

    public final int length() { return values.length; }
    public final int get(int index) { return values[index]; }
    public final synchronized void set(int index, int next) { values[index] = next; }
    public final synchronized int addAndGet(int index, int delta) { return values[index] += delta; }
    public final synchronized int getAndSet(int index, int next) { return getAndAdd(index, next - values[index]); }

    public final synchronized int updateAndGet(int index, IntUnaryOperator update) {
        return values[index] = update.applyAsInt(values[index]);
    }

    public final int getAndAdd(int index, int delta) { return addAndGet(index, delta) - delta; }
    public final int getAndIncrement(int index) { return getAndAdd(index, 1); }
    public final int getAndDecrement(int index) { return getAndAdd(index, -1); }
    public final int incrementAndGet(int index) { return addAndGet(index, 1); }
    public final int decrementAndGet(int index) { return addAndGet(index, -1); }
    public String toString() { return Arrays.toString(values); }

    public final synchronized boolean compareAndSet(int index, int expected, int next) {
        return values[index] == expected && getAndSet(index, next) == expected;
    }
}
