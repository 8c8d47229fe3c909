package java.util.concurrent;

import hamster.internal.Waiting;

public class CountDownLatch {
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public long getCount() { return count; }
    public String toString() { return super.toString() + "[Count = " + count + "]"; }

    public synchronized void await() throws InterruptedException {
        Waiting.until(this, () -> count == 0, Waiting.FOREVER);
    }

    public synchronized boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> count == 0, Waiting.deadline(timeout, unit));
    }

    public synchronized void countDown() {
        if (count > 0 && --count == 0) notifyAll();
    }
}
