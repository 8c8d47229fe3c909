package hamster.internal;

import java.util.AbstractList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Objects;

/** A window on a list. Its own modCount is the one that it last saw the whole list have. */
public final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    public SubList(AbstractList<E> whole, int from, int to) {
        this.whole = whole;
        offset = from;
        size = to - from;
        modCount = whole.modCount;
    }

    public int size() {
        if (whole.modCount != modCount) throw new ConcurrentModificationException();
        if (whole instanceof SubList) whole.size();
        return size;
    }

    public E get(int index) {
        return whole.get(offset + Objects.checkIndex(index, size()));
    }

    public E set(int index, E element) {
        return whole.set(offset + Objects.checkIndex(index, size()), element);
    }

    public void add(int index, E element) {
        AbstractList.checkPosition$(index, size());
        whole.add(offset + index, element);
        grown(1);
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size(), others);
    }

    public E remove(int index) {
        E removed = whole.remove(offset + Objects.checkIndex(index, size()));
        grown(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        whole.removeRange(offset + from, offset + to);
        grown(from - to);
    }

    private void grown(int by) {
        size += by;
        modCount = whole.modCount;
    }
}
