package hamster.internal;

import java.util.ArrayList;
import java.util.function.BooleanSupplier;

/**
 * Threads that wait for a lock or permits, served in order of arrival. Unless the line is fair, a newcomer may pass it.
 * Callers hold the monitor.
 */
public final class WaitingLine {
    public final boolean fair;
    private final Object monitor;
    private final ArrayList<Thread> threads = new ArrayList<Thread>();

    public WaitingLine(Object monitor, boolean fair) {
        this.monitor = monitor;
        this.fair = fair;
    }

    public int length() { return threads.size(); }
    public boolean holds(Thread thread) { return threads.contains(thread); }
    public void join(Thread thread) { threads.add(thread); }

    /** Whether the attempt, which takes what it finds, succeeded in time. */
    public boolean pass(BooleanSupplier attempt, long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        if (passesAtOnce(attempt)) return true;
        join(Thread.currentThread());
        try {
            return Waiting.until(monitor, () -> isFirst() && attempt.getAsBoolean(), deadline);
        } finally {
            leave();
        }
    }

    public void passUninterruptibly(BooleanSupplier attempt) {
        if (passesAtOnce(attempt)) return;
        join(Thread.currentThread());
        awaitTurn(attempt);
    }

    /** For a thread that has joined already. */
    public void awaitTurn(BooleanSupplier attempt) {
        try {
            Waiting.uninterruptibly(monitor, () -> isFirst() && attempt.getAsBoolean());
        } finally {
            leave();
        }
    }

    private boolean passesAtOnce(BooleanSupplier attempt) {
        return (!fair || threads.isEmpty()) && attempt.getAsBoolean();
    }

    private boolean isFirst() {
        return threads.get(0) == Thread.currentThread();
    }

    private void leave() {
        threads.remove(Thread.currentThread());
        monitor.notifyAll();
    }
}
