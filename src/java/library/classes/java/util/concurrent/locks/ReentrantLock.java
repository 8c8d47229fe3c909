package java.util.concurrent.locks;

import hamster.internal.Mutex;
import hamster.internal.MutexCondition;
import hamster.internal.Waiting;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

public class ReentrantLock extends Mutex implements Lock, Serializable {
    public ReentrantLock() {
        super(false);
    }

    public ReentrantLock(boolean fair) {
        super(fair);
    }

    public void lock() { acquire$(false); }
    public void lockInterruptibly() throws InterruptedException { acquire$(false, Waiting.FOREVER); }
    public boolean tryLock() { return take$(false); }
    public void unlock() { release$(false); }
    public Condition newCondition() { return new MutexCondition(this); }
    public int getHoldCount() { return ownHolds$(); }
    public boolean isHeldByCurrentThread() { return ownHolds$() > 0; }
    public boolean isLocked() { return owner != null; }
    protected Thread getOwner() { return owner; }
    public final boolean isFair() { return line.fair; }
    public final boolean hasQueuedThreads() { return line.length() > 0; }
    public final boolean hasQueuedThread(Thread thread) { return line.holds(thread); }
    public final int getQueueLength() { return line.length(); }
    public boolean hasWaiters(Condition condition) { return getWaitQueueLength(condition) > 0; }
    public int getWaitQueueLength(Condition condition) { return ((MutexCondition) condition).sleeperCount(); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        return acquire$(false, Waiting.deadline(timeout, unit));
    }

    public String toString() {
        Thread holder = owner;
        return super.toString() + (holder == null ? "[Unlocked]" : "[Locked by thread " + holder.getName() + "]");
    }
}
