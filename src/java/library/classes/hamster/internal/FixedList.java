package hamster.internal;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.RandomAccess;

/** An array seen as a list. */
public final class FixedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final Object[] array;

    public FixedList(Object[] array) {
        if (array == null) throw new NullPointerException();
        this.array = array;
    }

    public int size() { return array.length; }
    public E get(int index) { return (E) array[index]; }
    public Iterator<E> iterator() { return new ArrayWalk<E>(array); }

    public E set(int index, E element) {
        E old = (E) array[index];
        array[index] = element;
        return old;
    }
}
