package java.util;

import hamster.internal.IndexCursor;
import hamster.internal.SubList;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkPosition$(index, size());
        Object[] added = others.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    public int indexOf(Object object) {
        int index = 0;
        for (Object element : this) {
            if (object == null ? element == null : object.equals(element)) return index;
            index++;
        }
        return -1;
    }

    public int lastIndexOf(Object object) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
            Object element = each.previous();
            if (object == null ? element == null : object.equals(element)) return each.nextIndex();
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int left = to - from; left > 0; left--) {
            each.next();
            each.remove();
        }
    }

    public Iterator<E> iterator() {
        return new IndexCursor<E>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition$(index, size());
        return new IndexCursor<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new SubList<E>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (Object own : this) {
            if (!theirs.hasNext()) return false;
            Object their = theirs.next();
            if (own == null ? their != null : !own.equals(their)) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (Object element : this) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    /** A position lies between elements, so the size itself is one. */
    static void checkPosition$(int index, int size) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
}
