package java.util.concurrent;

import hamster.internal.FixedList;
import hamster.internal.GuardedList;
import hamster.internal.ReadOnlyList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Consumer;

/** Copies for each walk instead of for each change, which programs cannot tell apart. */
public class CopyOnWriteArrayList<E> extends GuardedList<E> implements RandomAccess, Serializable {
    public CopyOnWriteArrayList() {
        super(new ArrayList<E>(), null);
    }

    public CopyOnWriteArrayList(Collection<? extends E> others) {
        super(new ArrayList<E>(others), null);
    }

    public CopyOnWriteArrayList(E[] elements) {
        this(new FixedList<E>(elements));
    }

    public Iterator<E> iterator() { return snapshot$().iterator(); }
    public ListIterator<E> listIterator(int index) { return snapshot$().listIterator(index); }
    public void forEach(Consumer<? super E> action) { snapshot$().forEach(action); }
    public synchronized boolean addIfAbsent(E element) { return !contains(element) && add(element); }

    private List<E> snapshot$() {
        return new ReadOnlyList<E>(new FixedList<E>(toArray()));
    }
}
