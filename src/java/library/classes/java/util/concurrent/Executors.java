package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

public class Executors {
    private static int poolCount;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int threads) {
        return newFixedThreadPool(threads, defaultThreadFactory());
    }

    public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return newFixedThreadPool(1, factory);
    }

    public static ExecutorService newWorkStealingPool() { return new ForkJoinPool(); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }

    public static ScheduledExecutorService newScheduledThreadPool(int threads) {
        return new ScheduledThreadPoolExecutor(threads);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }
    public static Callable<Object> callable(Runnable task) { return Executors.<Object>callable(task, null); }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        BlockingQueue<Runnable> queue = new LinkedBlockingQueue<Runnable>();
        return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, queue, factory);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        BlockingQueue<Runnable> queue = new SynchronousQueue<Runnable>();
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, queue, factory);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int threads, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(threads, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return newScheduledThreadPool(1, factory);
    }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return () -> {
            task.run();
            return result;
        };
    }

    public static synchronized ThreadFactory defaultThreadFactory() {
        String prefix = "pool-" + ++poolCount + "-thread-";
        AtomicInteger threadCount = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, prefix + threadCount.incrementAndGet());
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        };
    }
}
