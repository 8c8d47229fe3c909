package java.util.concurrent;

import hamster.internal.Waiting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}

    public Future<?> submit(Runnable task) { return submit(Executors.callable(task)); }
    public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.<T>callable(task, result)); }

    public <T> Future<T> submit(Callable<T> task) {
        FutureTask<T> future = new FutureTask<T>(task);
        execute(future);
        return future;
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return this.<T>invokeAll(tasks, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        long deadline = Waiting.deadline(timeout, unit);
        List<Future<T>> futures = new ArrayList<Future<T>>();
        try {
            for (Callable<T> task : tasks) futures.add(submit(task));
            for (Future<T> future : futures) {
                synchronized (future) {
                    Waiting.until(future, () -> future.isDone(), deadline);
                }
            }
            return futures;
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        CompletionService<T> race = new ExecutorCompletionService<T>(this);
        List<Future<T>> futures = new ArrayList<Future<T>>();
        try {
            for (Callable<T> task : tasks) futures.add(race.submit(task));
            for (int left = futures.size(); ; left--) {
                try {
                    return race.take().get();
                } catch (ExecutionException failure) {
                    if (left == 1) throw failure;
                }
            }
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }
}
