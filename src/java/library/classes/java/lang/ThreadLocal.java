package java.lang;

import java.util.function.Supplier;

/** Each thread keeps its values in a list of its own, which no other thread touches. */
public class ThreadLocal<T> {
    private static final class Entry$ {
        ThreadLocal<?> key;
        Object value;
        Entry$ next;
    }

    private Supplier<? extends T> supplier$;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        if (supplier == null) throw new NullPointerException();
        ThreadLocal<S> local = new ThreadLocal<S>();
        local.supplier$ = supplier;
        return local;
    }

    protected T initialValue() {
        if (supplier$ == null) return null;
        return supplier$.get();
    }

    private Entry$ find$() {
        Entry$ entry = (Entry$) Thread.currentThread().locals$;
        while (entry != null && entry.key != this) entry = entry.next;
        return entry;
    }

    private void put$(T value) {
        Entry$ entry = find$();
        if (entry == null) {
            Thread thread = Thread.currentThread();
            entry = new Entry$();
            entry.key = this;
            entry.next = (Entry$) thread.locals$;
            thread.locals$ = entry;
        }
        entry.value = value;
    }

    public T get() {
        Entry$ entry = find$();
        if (entry != null) return (T) entry.value;
        T value = initialValue();
        put$(value);
        return value;
    }

    public void set(T value) {
        put$(value);
    }

    public void remove() {
        Thread thread = Thread.currentThread();
        Entry$ removed = find$();
        if (removed == null) return;
        Entry$ before = (Entry$) thread.locals$;
        if (before == removed) {
            thread.locals$ = removed.next;
        } else {
            while (before.next != removed) before = before.next;
            before.next = removed.next;
        }
    }
}
