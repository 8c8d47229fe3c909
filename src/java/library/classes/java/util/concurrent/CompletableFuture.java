package java.util.concurrent;

import hamster.internal.Promise;
import hamster.internal.Waiting;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

public class CompletableFuture<T> extends Promise<T> {
    private final ArrayList<Runnable> dependants = new ArrayList<Runnable>();

    public CompletableFuture() {}

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.complete(value);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task) {
        return supplyAsync(task, ForkJoinPool.commonPool());
    }

    public static CompletableFuture<Void> runAsync(Runnable task) { return runAsync(task, ForkJoinPool.commonPool()); }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task, Executor executor) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        executor.execute(() -> future.completeWith$(task));
        return future;
    }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
        return CompletableFuture.<Void>supplyAsync(() -> { task.run(); return null; }, executor);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = CompletableFuture.<Void>completedFuture(null);
        for (CompletableFuture<?> future : futures) all = all.<Object, Void>thenCombine(future, (none, value) -> none);
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> any = new CompletableFuture<Object>();
        for (CompletableFuture<?> future : futures) future.afterwards$(() -> any.completeWith$(() -> future.join()));
        return any;
    }

    public boolean complete(T value) { return finish$(value, null, false); }

    public boolean completeExceptionally(Throwable failure) {
        return finish$(null, Objects.requireNonNull(failure), false);
    }

    public boolean cancel(boolean mayInterrupt) {
        return finish$(null, new CancellationException(), true) || isCancelled();
    }

    public boolean isCompletedExceptionally() { return failure$ != null; }
    public T getNow(T fallback) { return isDone() ? join() : fallback; }

    public synchronized T join() {
        Waiting.uninterruptibly(this, () -> isDone());
        if (failure$ == null) return value$;
        throw isCancelled() ? (CancellationException) failure$ : wrapped$(failure$);
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> step) {
        return this.<U>then$(() -> step.apply(join()));
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> step) {
        return this.<U>thenCompose(value -> CompletableFuture.<U>supplyAsync(() -> step.apply(value)));
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> step) {
        return this.<Void>then$(() -> { step.accept(join()); return null; });
    }

    public CompletableFuture<Void> thenRun(Runnable step) {
        return thenAccept(value -> step.run());
    }

    public <U, V> CompletableFuture<V> thenCombine(CompletableFuture<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> step) {
        CompletableFuture<V> next = new CompletableFuture<V>();
        afterwards$(() -> other.afterwards$(() -> next.completeWith$(() -> step.apply(join(), other.join()))));
        return next;
    }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletableFuture<U>> step) {
        CompletableFuture<CompletableFuture<U>> outer = this.<CompletableFuture<U>>thenApply(step);
        CompletableFuture<U> next = new CompletableFuture<U>();
        Runnable finish = () -> next.completeWith$(() -> outer.join().join());
        outer.afterwards$(() -> (outer.value$ == null ? outer : outer.value$).afterwards$(finish));
        return next;
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> step) {
        return this.<U>then$(() -> step.apply(value$, failure$));
    }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> step) {
        return this.<T>then$(() -> { step.accept(value$, failure$); return join(); });
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> rescue) {
        return this.<T>then$(() -> failure$ == null ? value$ : rescue.apply(failure$));
    }

    public Throwable cause$() {
        return failure$ instanceof CompletionException && failure$.getCause() != null ? failure$.getCause() : failure$;
    }

    private static CompletionException wrapped$(Throwable failure) {
        if (failure instanceof CompletionException) return (CompletionException) failure;
        return new CompletionException(failure);
    }

    private <U> CompletableFuture<U> then$(Supplier<U> step) {
        CompletableFuture<U> next = new CompletableFuture<U>();
        afterwards$(() -> next.completeWith$(step));
        return next;
    }

    private void afterwards$(Runnable step) {
        synchronized (this) {
            if (!isDone() && dependants.add(step)) return;
        }
        step.run();
    }

    private void completeWith$(Supplier<T> step) {
        try {
            complete(step.get());
        } catch (Throwable failure) {
            completeExceptionally(wrapped$(failure));
        }
    }

    private boolean finish$(T value, Throwable failure, boolean cancelling) {
        if (!settle$(value, failure, cancelling)) return false;
        while (!dependants.isEmpty()) dependants.remove(dependants.size() - 1).run();
        return true;
    }
}
