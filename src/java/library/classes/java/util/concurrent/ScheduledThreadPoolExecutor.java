package java.util.concurrent;

import hamster.internal.Waiting;
import java.util.concurrent.atomic.AtomicLong;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private final AtomicLong jobCount = new AtomicLong();

    public ScheduledThreadPoolExecutor(int core) {
        this(core, Executors.defaultThreadFactory());
    }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, (BlockingQueue) new DelayQueue<Delayed>(), factory);
    }

    public void execute(Runnable task) {
        schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        Job$<V> job = new Job$<V>(task, Waiting.deadline(delay, unit), 0, false);
        admit$(job, false);
        return job;
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return repeat$(task, Waiting.deadline(delay, unit), unit.toNanos(period), true);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return repeat$(task, Waiting.deadline(delay, unit), unit.toNanos(pause), false);
    }

    public synchronized void shutdown() {
        for (Runnable queued : getQueue()) {
            Job$<?> job = (Job$<?>) queued;
            if (job.period > 0) job.cancel(false);
        }
        super.shutdown();
    }

    private ScheduledFuture<?> repeat$(Runnable task, long due, long period, boolean fixedRate) {
        if (period <= 0) throw new IllegalArgumentException();
        Job$<Object> job = new Job$<Object>(Executors.callable(task), due, period, fixedRate);
        admit$(job, false);
        return job;
    }

    private final class Job$<V> extends FutureTask<V> implements ScheduledFuture<V> {
        private final long number = jobCount.getAndIncrement();
        private final long period;
        private final boolean fixedRate;
        private long due;

        Job$(Callable<V> task, long due, long period, boolean fixedRate) {
            super(task);
            this.due = due;
            this.period = period;
            this.fixedRate = fixedRate;
        }

        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            Job$<?> job = (Job$<?>) other;
            return due != job.due ? Long.compare(due, job.due) : Long.compare(number, job.number);
        }

        protected void done() {
            if (isCancelled()) getQueue().remove(this);
        }

        public void run() {
            if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                due = period + (fixedRate ? due : System.nanoTime());
                synchronized (ScheduledThreadPoolExecutor.this) {
                    if (isShutdown()) cancel(false);
                    else getQueue().add(this);
                }
            }
        }
    }
}
