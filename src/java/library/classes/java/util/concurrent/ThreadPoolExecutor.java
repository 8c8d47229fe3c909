package java.util.concurrent;

import hamster.internal.Waiting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class ThreadPoolExecutor extends AbstractExecutorService {
    private final ArrayList<Worker$> workers = new ArrayList<Worker$>();
    private final BlockingQueue<Runnable> queue;
    private int coreSize;
    private int maximumSize;
    private final long keepAliveNanos;
    private ThreadFactory factory;
    private RejectedExecutionHandler handler;
    private boolean coreTimesOut;
    private boolean shutDown;
    private boolean stopped;
    private int largestSize;
    private long completed;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory, RejectedExecutionHandler handler) {
        if (core < 0 || maximum <= 0 || maximum < core || keepAlive < 0) throw new IllegalArgumentException();
        coreSize = core;
        maximumSize = maximum;
        keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue);
        this.factory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    public boolean isShutdown() { return shutDown; }
    public synchronized boolean isTerminated() { return shutDown && workers.isEmpty(); }
    public boolean isTerminating() { return shutDown && !isTerminated(); }
    public int getCorePoolSize() { return coreSize; }
    public int getMaximumPoolSize() { return maximumSize; }
    public int getPoolSize() { return workers.size(); }
    public int getLargestPoolSize() { return largestSize; }
    public long getCompletedTaskCount() { return completed; }
    public synchronized long getTaskCount() { return completed + getActiveCount() + queue.size(); }
    public BlockingQueue<Runnable> getQueue() { return queue; }
    public boolean remove(Runnable task) { return queue.remove(task); }
    public void setThreadFactory(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }

    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
        this.handler = Objects.requireNonNull(handler);
    }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}

    public synchronized int getActiveCount() {
        int count = 0;
        for (Worker$ worker : workers) count += worker.task == null ? 0 : 1;
        return count;
    }

    public synchronized void setCorePoolSize(int size) {
        if (size < 0 || size > maximumSize) throw new IllegalArgumentException();
        coreSize = size;
        for (int missing = Math.min(size - workers.size(), queue.size()); missing > 0; missing--) hire$(null);
        wakeIdleWorkers$();
    }

    public synchronized void setMaximumPoolSize(int size) {
        if (size <= 0 || size < coreSize) throw new IllegalArgumentException();
        maximumSize = size;
    }

    public synchronized void allowCoreThreadTimeOut(boolean allowed) {
        if (allowed && keepAliveNanos == 0) {
            throw new IllegalArgumentException("Core threads must have nonzero keep alive times");
        }
        coreTimesOut = allowed;
        wakeIdleWorkers$();
    }

    public synchronized int prestartAllCoreThreads() {
        int started = 0;
        while (!shutDown && workers.size() < coreSize && hire$(null)) started++;
        return started;
    }

    public void execute(Runnable task) {
        admit$(Objects.requireNonNull(task), true);
    }

    public synchronized void shutdown() {
        if (!shutDown && workers.isEmpty()) terminated();
        shutDown = true;
        wakeIdleWorkers$();
        notifyAll();
    }

    public synchronized List<Runnable> shutdownNow() {
        stopped = true;
        List<Runnable> neverRun = new ArrayList<Runnable>(queue);
        queue.clear();
        shutdown();
        for (Worker$ worker : workers) worker.thread.interrupt();
        return neverRun;
    }

    public synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return isTerminated() || Waiting.until(this, () -> isTerminated(), Waiting.deadline(timeout, unit));
    }

    /** A task that is not `due` must go through the queue, which holds it back. */
    final void admit$(Runnable task, boolean due) {
        if (!accept$(task, due)) handler.rejectedExecution(task, this);
    }

    private synchronized boolean accept$(Runnable task, boolean due) {
        if (shutDown) return false;
        if (due && workers.size() < coreSize) return hire$(task);
        if (!queue.offer(task)) return workers.size() < maximumSize && hire$(task);
        return workers.size() >= coreSize && !workers.isEmpty() || hire$(null);
    }

    private boolean hire$(Runnable firstTask) {
        Worker$ worker = new Worker$();
        worker.task = firstTask;
        worker.thread = factory.newThread(worker);
        workers.add(worker);
        largestSize = Math.max(largestSize, workers.size());
        worker.thread.start();
        return true;
    }

    private void wakeIdleWorkers$() {
        for (Worker$ worker : workers) {
            if (worker.task == null) worker.thread.interrupt();
        }
    }

    private synchronized void dismiss$(Worker$ worker) {
        workers.remove(worker);
        if (shutDown) wakeIdleWorkers$();
        if (isTerminated()) terminated();
        notifyAll();
    }

    private final class Worker$ implements Runnable {
        Thread thread;
        /** Null while it is idle. */
        Runnable task;

        public void run() {
            while (task != null || fetch()) {
                Throwable failure = null;
                try {
                    beforeExecute(thread, task);
                    task.run();
                } catch (RuntimeException | Error thrown) {
                    failure = thrown;
                    throw thrown;
                } finally {
                    afterExecute(task, failure);
                    finish(failure != null);
                }
            }
        }

        private void finish(boolean dying) {
            synchronized (ThreadPoolExecutor.this) {
                task = null;
                completed++;
                if (dying && !stopped) hire$(null);
                if (dying) dismiss$(this);
            }
        }

        /** False once the worker is dismissed. */
        private boolean fetch() {
            for (boolean timedOut = false; ; ) {
                boolean spare;
                synchronized (ThreadPoolExecutor.this) {
                    spare = coreTimesOut || workers.size() > coreSize;
                    if (stopped || (shutDown || spare && timedOut) && queue.isEmpty()) {
                        dismiss$(this);
                        return false;
                    }
                }
                try {
                    Runnable next = spare ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                    if (next != null) return begin(next);
                    timedOut = true;
                } catch (InterruptedException lookAgain) {
                    timedOut = false;
                }
            }
        }

        // An interrupt that was meant to wake an idle worker must not reach the task.
        private boolean begin(Runnable next) {
            synchronized (ThreadPoolExecutor.this) {
                task = next;
                if (!stopped) Thread.interrupted();
                return true;
            }
        }
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + executor);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            if (!executor.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor executor) {
            if (executor.isShutdown()) return;
            executor.getQueue().poll();
            executor.execute(task);
        }
    }
}
