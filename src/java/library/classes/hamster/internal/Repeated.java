package hamster.internal;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.RandomAccess;

/** One element, any number of times: the empty list, singletons and copies. */
public final class Repeated<E> extends AbstractList<E> implements RandomAccess {
    private final int count;
    private final E element;

    public Repeated(int count, E element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        this.count = count;
        this.element = element;
    }

    public int size() { return count; }
    public void sort(Comparator<? super E> order) {}

    public E get(int index) {
        if (index >= 0 && index < count) return element;
        throw new IndexOutOfBoundsException("Index: " + index + (count == 0 ? "" : ", Size: " + count));
    }
}
