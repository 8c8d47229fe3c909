package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A fixed pool of daemon threads, of the same size on every machine. */
public class ForkJoinPool extends AbstractExecutorService {
    private static ForkJoinPool common;
    private static int poolCount;

    private final ThreadPoolExecutor pool;

    public ForkJoinPool() {
        this(4);
    }

    public ForkJoinPool(int parallelism) {
        this(parallelism, "ForkJoinPool-" + ++poolCount);
    }

    private ForkJoinPool(int parallelism, String name) {
        AtomicInteger threadCount = new AtomicInteger();
        pool = (ThreadPoolExecutor) Executors.newFixedThreadPool(parallelism, task -> {
            Thread thread = new Thread(task, name + "-worker-" + threadCount.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        });
    }

    public static synchronized ForkJoinPool commonPool() {
        if (common == null) common = new ForkJoinPool(3, "ForkJoinPool.commonPool");
        return common;
    }

    public int getParallelism() { return pool.getCorePoolSize(); }
    public <T> T invoke(ForkJoinTask<T> task) { return task.invoke(); }
    public void execute(Runnable task) { pool.execute(task); }
    public void execute(ForkJoinTask<?> task) { pool.execute(() -> task.run$()); }
    public List<Runnable> shutdownNow() { return this == common ? new ArrayList<Runnable>() : pool.shutdownNow(); }
    public boolean isShutdown() { return pool.isShutdown(); }
    public boolean isTerminated() { return pool.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(timeout, unit);
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    public void shutdown() {
        if (this != common) pool.shutdown();
    }
}
