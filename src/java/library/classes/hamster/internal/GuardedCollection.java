package hamster.internal;

import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Holds a monitor during each call. A walk with an iterator is for the caller to guard. */
public class GuardedCollection<E> implements Collection<E> {
    final Collection<E> inner;
    final Object guard;

    /** With a null guard, it is its own. */
    public GuardedCollection(Collection<E> inner, Object guard) {
        this.inner = Objects.requireNonNull(inner);
        this.guard = guard == null ? this : guard;
    }

    public Iterator<E> iterator() { return inner.iterator(); }
    public int size() { synchronized (guard) { return inner.size(); } }
    public boolean isEmpty() { synchronized (guard) { return inner.isEmpty(); } }
    public boolean contains(Object object) { synchronized (guard) { return inner.contains(object); } }
    public Object[] toArray() { synchronized (guard) { return inner.toArray(); } }
    public <T> T[] toArray(T[] array) { synchronized (guard) { return inner.toArray(array); } }
    public boolean add(E element) { synchronized (guard) { return inner.add(element); } }
    public boolean remove(Object object) { synchronized (guard) { return inner.remove(object); } }
    public boolean containsAll(Collection<?> others) { synchronized (guard) { return inner.containsAll(others); } }
    public boolean addAll(Collection<? extends E> others) { synchronized (guard) { return inner.addAll(others); } }
    public boolean removeAll(Collection<?> others) { synchronized (guard) { return inner.removeAll(others); } }
    public boolean retainAll(Collection<?> others) { synchronized (guard) { return inner.retainAll(others); } }
    public boolean removeIf(Predicate<? super E> filter) { synchronized (guard) { return inner.removeIf(filter); } }
    public void forEach(Consumer<? super E> action) { synchronized (guard) { inner.forEach(action); } }
    public void clear() { synchronized (guard) { inner.clear(); } }
    public String toString() { synchronized (guard) { return inner.toString(); } }
}
