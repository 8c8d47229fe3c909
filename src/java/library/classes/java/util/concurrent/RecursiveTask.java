package java.util.concurrent;

public abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    public RecursiveTask() {}

    protected abstract V compute();

    final V compute$() {
        return compute();
    }
}
