package hamster.internal;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Walks an array, from which nothing can be removed. */
public class ArrayWalk<E> implements Iterator<E> {
    private final Object[] array;
    private int position;

    public ArrayWalk(Object[] array) {
        this.array = array;
    }

    public boolean hasNext() {
        return position < array.length;
    }

    public E next() {
        if (position >= array.length) throw new NoSuchElementException();
        return (E) array[position++];
    }
}
