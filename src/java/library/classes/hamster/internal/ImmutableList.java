package hamster.internal;

import java.util.Objects;

/** What List.of gives. */
public final class ImmutableList<E> extends ReadOnlyList<E> {
    public ImmutableList(Object[] elements) {
        super(new FixedList<E>(elements.clone()));
        for (Object element : elements) Objects.requireNonNull(element);
    }

    public E get(int index) {
        // The JDK's lists of one or two elements have a complaint of their own.
        if ((index < 0 || index >= size()) && (size() == 1 || size() == 2)) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
        }
        return super.get(index);
    }

    public boolean contains(Object object) { return super.contains(Objects.requireNonNull(object)); }
    public int indexOf(Object object) { return super.indexOf(Objects.requireNonNull(object)); }
}
