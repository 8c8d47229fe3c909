package hamster.internal;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** A list from its end, as a view that writes through. */
public final class ReversedList<E> extends AbstractList<E> {
    private final List<E> forwards;

    public ReversedList(List<E> forwards) {
        this.forwards = forwards;
    }

    public int size() { return forwards.size(); }
    public E get(int index) { return forwards.get(mirrored(index)); }
    public E set(int index, E element) { return forwards.set(mirrored(index), element); }
    public E remove(int index) { return forwards.remove(mirrored(index)); }
    public void clear() { forwards.clear(); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }
    public Iterator<E> iterator() { return new Backwards<E>(forwards.listIterator(size())); }
    public List<E> reversed() { return forwards; }

    public void add(int index, E element) {
        checkPosition$(index, size());
        forwards.add(size() - index, element);
    }

    private int mirrored(int index) {
        return size() - 1 - Objects.checkIndex(index, size());
    }
}
