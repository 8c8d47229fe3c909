package hamster.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** An outcome that is settled once, and that threads can wait for. */
public abstract class Promise<V> implements Future<V> {
    private boolean settled;
    private boolean cancelled;
    public V value$;
    public Throwable failure$;

    public boolean isDone() { return settled; }
    public synchronized boolean isCancelled() { return cancelled; }

    public synchronized V get() throws InterruptedException, ExecutionException {
        if (!settled) Waiting.until(this, () -> settled, Waiting.FOREVER);
        if (cancelled) throw new CancellationException();
        if (failure$ != null) throw new ExecutionException(cause$());
        return value$;
    }

    public synchronized V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        long deadline = Waiting.deadline(timeout, unit);
        if (!settled && !Waiting.until(this, () -> settled, deadline)) throw new TimeoutException();
        return get();
    }

    public Throwable cause$() {
        return failure$;
    }

    /** False if it was settled before. */
    public final synchronized boolean settle$(V value, Throwable failure, boolean cancelling) {
        if (settled) return false;
        value$ = value;
        failure$ = failure;
        cancelled = cancelling;
        settled = true;
        notifyAll();
        return true;
    }
}
