package java.util.concurrent;

import hamster.internal.Promise;
import hamster.internal.Waiting;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicBoolean;

/** A forked task runs on the common pool, unless a thread that joins it gets there first. */
public abstract class ForkJoinTask<V> extends Promise<V> {
    private final AtomicBoolean claimed = new AtomicBoolean();

    ForkJoinTask() {}

    abstract V compute$();

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        for (ForkJoinTask<?> task : tasks) task.invoke();
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        for (ForkJoinTask<?> task : tasks) task.invoke();
        return tasks;
    }

    public final ForkJoinTask<V> fork() {
        ForkJoinPool.commonPool().execute(this);
        return this;
    }

    public boolean cancel(boolean mayInterrupt) {
        return settle$(null, new CancellationException(), true) || isCancelled();
    }

    public final V invoke() {
        run$();
        synchronized (this) {
            Waiting.uninterruptibly(this, () -> isDone());
        }
        if (failure$ instanceof Error) throw (Error) failure$;
        if (failure$ != null) throw (RuntimeException) failure$;
        return value$;
    }

    public final V join() {
        return invoke();
    }

    final void run$() {
        if (isDone() || claimed.getAndSet(true)) return;
        try {
            settle$(compute$(), null, false);
        } catch (RuntimeException | Error failure) {
            settle$(null, failure, false);
        }
    }
}
