package java.util.concurrent;

import hamster.internal.Promise;
import java.util.Objects;

public class FutureTask<V> extends Promise<V> implements RunnableFuture<V> {
    private final Callable<V> task;
    private Thread runner;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
    }

    public FutureTask(Runnable task, V result) {
        this(Executors.<V>callable(task, result));
    }

    public void run() { attempt$(true); }
    protected boolean runAndReset() { return attempt$(false); }
    protected void done() {}

    protected void set(V value) {
        if (settle$(value, null, false)) done();
    }

    protected void setException(Throwable failure) {
        if (settle$(null, failure, false)) done();
    }

    public boolean cancel(boolean mayInterrupt) {
        synchronized (this) {
            if (!settle$(null, null, true)) return false;
            if (mayInterrupt && runner != null) runner.interrupt();
        }
        done();
        return true;
    }

    /** Whether the task ran and may run again. */
    private boolean attempt$(boolean settling) {
        synchronized (this) {
            if (isDone() || runner != null) return false;
            runner = Thread.currentThread();
        }
        try {
            V result = task.call();
            if (settling) set(result);
        } catch (Throwable failure) {
            setException(failure);
        }
        synchronized (this) {
            runner = null;
            return !isDone();
        }
    }
}
