package java.util.concurrent;

import hamster.internal.Waiting;
import hamster.internal.WaitingLine;
import java.io.Serializable;

public class Semaphore implements Serializable {
    private final WaitingLine line;
    private int permits;

    public Semaphore(int permits) {
        this(permits, false);
    }

    public Semaphore(int permits, boolean fair) {
        this.permits = permits;
        line = new WaitingLine(this, fair);
    }

    public void acquire() throws InterruptedException { pass$(1, Waiting.FOREVER); }
    public void acquire(int count) throws InterruptedException { pass$(count, Waiting.FOREVER); }
    public void acquireUninterruptibly() { acquireUninterruptibly(1); }
    public void acquireUninterruptibly(int count) { line.passUninterruptibly(() -> take$(count)); }
    public boolean tryAcquire() { return take$(1); }
    public boolean tryAcquire(int count) { return take$(count); }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, timeout, unit);
    }

    public void release() { give$(1); }
    public void release(int count) { give$(count); }
    public int availablePermits() { return permits; }
    protected synchronized void reducePermits(int count) { permits -= checked$(count); }
    public boolean isFair() { return line.fair; }
    public final boolean hasQueuedThreads() { return line.length() > 0; }
    public final int getQueueLength() { return line.length(); }
    public String toString() { return super.toString() + "[Permits = " + permits + "]"; }

    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        return pass$(count, Waiting.deadline(timeout, unit));
    }

    public synchronized int drainPermits() {
        int drained = permits;
        permits = 0;
        notifyAll();
        return drained;
    }

    private boolean pass$(int count, long deadline) throws InterruptedException {
        return line.pass(() -> take$(count), deadline);
    }

    private synchronized boolean take$(int count) {
        if (permits < checked$(count)) return false;
        permits -= count;
        return true;
    }

    private synchronized void give$(int count) {
        permits += checked$(count);
        notifyAll();
    }

    private int checked$(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count;
    }
}
