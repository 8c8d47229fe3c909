package java.util.concurrent.atomic;

import java.io.Serializable;

public class LongAdder extends Number implements Serializable {
    private final AtomicLong total = new AtomicLong();

    public LongAdder() {}

    public void add(long delta) { total.addAndGet(delta); }
    public void increment() { add(1); }
    public void decrement() { add(-1); }
    public long sum() { return total.get(); }
    public void reset() { total.set(0); }
    public long sumThenReset() { return total.getAndSet(0); }
    public int intValue() { return (int) sum(); }
    public long longValue() { return sum(); }
    public float floatValue() { return sum(); }
    public double doubleValue() { return sum(); }
    public String toString() { return "" + sum(); }
}
