package java.util.concurrent;

import java.util.Objects;

public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> finished = new LinkedBlockingQueue<Future<V>>();

    public ExecutorCompletionService(Executor executor) {
        this.executor = Objects.requireNonNull(executor);
    }

    public Future<V> submit(Runnable task, V result) { return submit(Executors.<V>callable(task, result)); }
    public Future<V> take() throws InterruptedException { return finished.take(); }
    public Future<V> poll() { return finished.poll(); }

    public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException {
        return finished.poll(timeout, unit);
    }

    public Future<V> submit(Callable<V> task) {
        FutureTask<V> future = new FutureTask<V>(task) {
            protected void done() { finished.add(this); }
        };
        executor.execute(future);
        return future;
    }
}
