package hamster.internal;

import java.util.Date;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;

/** A signal moves a sleeper to the lock's line, so sleepers get the lock back in the order of their signals. */
public final class MutexCondition implements Condition {
    private final Mutex mutex;
    private final ThreadList sleepers = new ThreadList();

    public MutexCondition(Mutex mutex) {
        this.mutex = mutex;
    }

    public void await() throws InterruptedException {
        sleep(Waiting.FOREVER);
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return sleep(Waiting.deadline(timeout, unit));
    }

    public boolean awaitUntil(Date deadline) throws InterruptedException {
        return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }

    public long awaitNanos(long timeout) throws InterruptedException {
        long start = System.nanoTime();
        await(timeout, TimeUnit.NANOSECONDS);
        return timeout - (System.nanoTime() - start);
    }

    public void awaitUninterruptibly() {
        int holds = fallAsleep();
        synchronized (this) {
            Waiting.uninterruptibly(this, () -> isSignalled());
        }
        wakeUp(holds);
    }

    public synchronized void signal() {
        mutex.checkOwner$();
        if (!sleepers.isEmpty()) transfer(sleepers.get(0));
    }

    public synchronized void signalAll() {
        mutex.checkOwner$();
        while (!sleepers.isEmpty()) transfer(sleepers.get(0));
    }

    synchronized int sleeperCount() {
        mutex.checkOwner$();
        return sleepers.size();
    }

    private boolean sleep(long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        int holds = fallAsleep();
        try {
            synchronized (this) {
                try {
                    return Waiting.until(this, () -> isSignalled(), deadline);
                } catch (InterruptedException interrupt) {
                    if (!isSignalled()) throw interrupt;
                    Thread.currentThread().interrupt();
                    return true;
                } finally {
                    transfer(Thread.currentThread());
                }
            }
        } finally {
            wakeUp(holds);
        }
    }

    private boolean isSignalled() {
        return !sleepers.contains(Thread.currentThread());
    }

    private synchronized int fallAsleep() {
        mutex.checkOwner$();
        sleepers.add(Thread.currentThread());
        int holds = mutex.holds;
        mutex.holds = 1;
        mutex.release$(false);
        return holds;
    }

    private void transfer(Thread sleeper) {
        if (!sleepers.remove(sleeper)) return;
        mutex.line.join(sleeper);
        notifyAll();
    }

    private void wakeUp(int holds) {
        mutex.line.awaitTurn(() -> mutex.take$(false));
        mutex.holds = holds;
    }
}
