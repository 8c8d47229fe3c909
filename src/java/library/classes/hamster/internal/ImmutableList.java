package hamster.internal;

import java.util.Iterator;
import java.util.Objects;

/** What List.of gives. */
public final class ImmutableList<E> extends ReadOnlyList<E> {
    private final Object[] array;

    /** Keeps the array, which nobody else may have. */
    public ImmutableList(Object[] elements) {
        super(new FixedList<E>(elements));
        array = elements;
        for (Object element : elements) {
            if (element == null) throw new NullPointerException();
        }
    }

    public E get(int index) {
        // The JDK's lists of one or two elements have a complaint of their own.
        if ((index < 0 || index >= array.length) && (array.length == 1 || array.length == 2)) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + array.length);
        }
        return (E) array[index];
    }

    public int size() { return array.length; }
    public boolean contains(Object object) { return super.contains(Objects.requireNonNull(object)); }
    public int indexOf(Object object) { return super.indexOf(Objects.requireNonNull(object)); }

    public Iterator<E> iterator() {
        return new Walk$<E>(array);
    }

    private static final class Walk$<E> extends ArrayWalk<E> {
        Walk$(Object[] array) {
            super(array);
        }

        public void remove() { throw new UnsupportedOperationException(); }
    }
}
