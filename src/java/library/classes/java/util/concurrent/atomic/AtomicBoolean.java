package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean initial) {
        value = initial;
    }

    public final boolean get() { return value; }
    public final synchronized void set(boolean next) { value = next; }
    public final void lazySet(boolean next) { set(next); }
    public final boolean getAndSet(boolean next) { return compareAndSet(!next, next) != next; }
    public String toString() { return "" + value; }

    public final synchronized boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
}
