package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long initial) {
        value = initial;
    }

    public final long get() { return value; }
    public final void set(long next) { getAndSet(next); }
    public final void lazySet(long next) { getAndSet(next); }
    public final long getAndIncrement() { return addAndGet(1) - 1; }
    public final long getAndDecrement() { return addAndGet(-1) + 1; }
    public final long getAndAdd(long delta) { return addAndGet(delta) - delta; }
    public final long incrementAndGet() { return addAndGet(1); }
    public final long decrementAndGet() { return addAndGet(-1); }
    public final synchronized long addAndGet(long delta) { return value += delta; }

    public final synchronized long getAndUpdate(LongUnaryOperator update) {
        return getAndSet(update.applyAsLong(value));
    }

    public final synchronized long updateAndGet(LongUnaryOperator update) { return value = update.applyAsLong(value); }

    public final long getAndAccumulate(long x, LongBinaryOperator join) {
        return getAndUpdate(old -> join.applyAsLong(old, x));
    }

    public final long accumulateAndGet(long x, LongBinaryOperator join) {
        return updateAndGet(old -> join.applyAsLong(old, x));
    }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }

    public final synchronized long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long next) {
        return value == expected && getAndSet(next) == expected;
    }
}
