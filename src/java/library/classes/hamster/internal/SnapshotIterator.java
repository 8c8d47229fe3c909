package hamster.internal;

import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Walks a copy of a concurrent collection, so other threads cannot disturb it. */
public final class SnapshotIterator<E> implements Iterator<E> {
    private final Collection<E> origin;
    private final Object[] elements;
    private int position;
    private boolean removable;

    public SnapshotIterator(Collection<E> origin, Object[] elements) {
        this.origin = origin;
        this.elements = elements;
    }

    public boolean hasNext() {
        return position < elements.length;
    }

    public E next() {
        if (!hasNext()) throw new NoSuchElementException();
        removable = true;
        return (E) elements[position++];
    }

    public void remove() {
        if (!removable) throw new IllegalStateException();
        removable = false;
        origin.remove(elements[position - 1]);
    }
}
