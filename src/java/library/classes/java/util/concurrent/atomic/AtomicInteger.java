package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int initial) {
        value = initial;
    }

    public final int get() { return value; }
    public final void set(int next) { getAndSet(next); }
    public final void lazySet(int next) { getAndSet(next); }
    public final int getAndIncrement() { return addAndGet(1) - 1; }
    public final int getAndDecrement() { return addAndGet(-1) + 1; }
    public final int getAndAdd(int delta) { return addAndGet(delta) - delta; }
    public final int incrementAndGet() { return addAndGet(1); }
    public final int decrementAndGet() { return addAndGet(-1); }
    public final synchronized int addAndGet(int delta) { return value += delta; }
    public final synchronized int getAndUpdate(IntUnaryOperator update) { return getAndSet(update.applyAsInt(value)); }
    public final synchronized int updateAndGet(IntUnaryOperator update) { return value = update.applyAsInt(value); }

    public final int getAndAccumulate(int x, IntBinaryOperator join) {
        return getAndUpdate(old -> join.applyAsInt(old, x));
    }

    public final int accumulateAndGet(int x, IntBinaryOperator join) {
        return updateAndGet(old -> join.applyAsInt(old, x));
    }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }

    public final synchronized int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(int expected, int next) {
        return value == expected && getAndSet(next) == expected;
    }
}
