package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V initial) {
        value = initial;
    }

    public final V get() { return value; }
    public final synchronized void set(V next) { value = next; }
    public final void lazySet(V next) { set(next); }
    public final V getAndSet(V next) { return getAndUpdate(old -> next); }
    public final synchronized V updateAndGet(UnaryOperator<V> update) { return value = update.apply(value); }
    public final V getAndAccumulate(V x, BinaryOperator<V> join) { return getAndUpdate(old -> join.apply(old, x)); }
    public final V accumulateAndGet(V x, BinaryOperator<V> join) { return updateAndGet(old -> join.apply(old, x)); }

    public final boolean compareAndSet(V expected, V next) {
        return getAndUpdate(old -> old == expected ? next : old) == expected;
    }

    public String toString() { return "" + value; }

    public final synchronized V getAndUpdate(UnaryOperator<V> update) {
        V old = value;
        value = update.apply(old);
        return old;
    }
}
