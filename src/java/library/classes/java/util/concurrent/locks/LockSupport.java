package java.util.concurrent.locks;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

public class LockSupport {
    private static final Map<Thread, Semaphore> PERMITS = new IdentityHashMap<Thread, Semaphore>();

    private LockSupport() {}

    public static void park() { parkNanos(Long.MAX_VALUE); }
    public static void park(Object blocker) { park(); }

    public static void parkNanos(long nanos) {
        try {
            permit(Thread.currentThread()).tryAcquire(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException kept) {
            Thread.currentThread().interrupt();
        }
    }

    public static synchronized void unpark(Thread thread) {
        if (thread != null && permit(thread).availablePermits() == 0) permit(thread).release();
    }

    private static synchronized Semaphore permit(Thread thread) {
        if (!PERMITS.containsKey(thread)) PERMITS.put(thread, new Semaphore(0));
        return PERMITS.get(thread);
    }
}
