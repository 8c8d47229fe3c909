package hamster.internal;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Waiting for a condition on a monitor that the caller holds. Deadlines are readings of System.nanoTime. */
public final class Waiting {
    public static final long FOREVER = Long.MAX_VALUE;

    private Waiting() {}

    public static long deadline(long timeout, TimeUnit unit) {
        long nanos = unit.toNanos(timeout < 0 ? 0 : timeout);
        return nanos > FOREVER / 2 ? FOREVER : System.nanoTime() + nanos;
    }

    /** Whether the condition came true in time. A pending interrupt counts even if there is no need to wait. */
    public static boolean until(Object monitor, BooleanSupplier ready, long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        while (!ready.getAsBoolean()) {
            if (!once(monitor, deadline)) return false;
        }
        return true;
    }

    /** Waits for one notification; false, without waiting, if the deadline has passed. */
    public static boolean once(Object monitor, long deadline) throws InterruptedException {
        if (deadline == FOREVER) {
            monitor.wait();
            return true;
        }
        long left = deadline - System.nanoTime();
        if (left > 0) monitor.wait(left / 1_000_000, (int) (left % 1_000_000));
        return left > 0;
    }

    /** Keeps an interrupt for later. */
    public static void uninterruptibly(Object monitor, BooleanSupplier ready) {
        boolean interrupted = false;
        while (!ready.getAsBoolean()) {
            try {
                monitor.wait();
            } catch (InterruptedException postponed) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }
}
