package hamster.internal;

import java.util.Iterator;
import java.util.ListIterator;

/** Walks from a list iterator's position to the start. */
public final class Backwards<E> implements Iterator<E> {
    private final ListIterator<E> cursor;

    public Backwards(ListIterator<E> cursor) {
        this.cursor = cursor;
    }

    public boolean hasNext() { return cursor.hasPrevious(); }
    public E next() { return cursor.previous(); }
    public void remove() { cursor.remove(); }
}
