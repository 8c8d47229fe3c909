package java.util;

import hamster.internal.Keys;
import hamster.internal.PlainKey;
import hamster.internal.Sorting;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object[] elements;
    private int size;

    public ArrayList() {
        elements = new Object[4];
    }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> others) {
        Object[] given = others.toArray();
        size = given.length;
        elements = copy$(given, size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object object) { return indexOf(object) >= 0; }
    public Object[] toArray() { return copy$(elements, size); }
    public Iterator<E> iterator() { return new Itr$<E>(this); }

    public E get(int index) {
        if (index < 0 || index >= size) throw outside$(index);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) throw outside$(index);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        int end = size;
        if (end >= elements.length) reserve$(end + 1);
        elements[end] = element;
        size = end + 1;
        return true;
    }

    public void add(int index, E element) {
        openGap$(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) {
        return insertAll$(size, others.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        return insertAll$(index, others.toArray());
    }

    public E remove(int index) {
        if (index < 0 || index >= size) throw outside$(index);
        E old = (E) elements[index];
        closeGap$(index, index + 1);
        return old;
    }

    public boolean remove(Object object) {
        int index = find$(object);
        if (index >= 0) closeGap$(index, index + 1);
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int expectedModCount = modCount;
        Object[] kept = new Object[size];
        int count = 0;
        for (int index = 0; index < size; index++) {
            if (!filter.test((E) elements[index])) kept[count++] = elements[index];
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
        }
        if (count == size) return false;
        elements = kept;
        size = count;
        modCount++;
        return true;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        closeGap$(from, to);
    }

    public void clear() {
        modCount++;
        size = 0;
        elements = new Object[4];
    }

    public int indexOf(Object object) {
        return find$(object);
    }

    public void forEach(Consumer<? super E> action) {
        int expectedModCount = modCount;
        for (int index = 0; index < size; index++) {
            action.accept((E) elements[index]);
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
        }
    }

    public void sort(Comparator<? super E> order) {
        Sorting.sort(elements, 0, size, order);
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        reserve$(capacity);
    }

    public void trimToSize() {
        modCount++;
        elements = copy$(elements, size);
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.elements = copy$(elements, size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private int find$(Object object) {
        int start = object instanceof PlainKey ? Keys.inArray(elements, 0, size, object) : 0;
        for (int index = start; index < size; index++) {
            if (object == null ? elements[index] == null : object.equals(elements[index])) return index;
        }
        return -1;
    }

    private boolean insertAll$(int index, Object[] added) {
        openGap$(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private void openGap$(int index, int length) {
        checkPosition$(index, size);
        modCount++;
        reserve$(size + length);
        System.arraycopy(elements, index, elements, index + length, size - index);
        size += length;
    }

    private void closeGap$(int from, int to) {
        modCount++;
        if (to != size) System.arraycopy(elements, to, elements, from, size - to);
        for (int left = to - from; left > 0; left--) elements[--size] = null;
    }

    private void reserve$(int capacity) {
        if (capacity <= elements.length) return;
        int grown = size + size / 2 + 6;
        elements = copy$(elements, capacity > grown ? capacity : grown);
    }

    private Object[] copy$(Object[] source, int capacity) {
        Object[] copy = new Object[capacity];
        System.arraycopy(source, 0, copy, 0, size);
        return copy;
    }

    private IndexOutOfBoundsException outside$(int index) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
    }

    /** Reads the array directly, since loops over lists are the most common use of the library. */
    private static final class Itr$<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int position;
        private int returned = -1;
        private int expectedModCount;

        Itr$(ArrayList<E> list) {
            this.list = list;
            expectedModCount = list.modCount;
        }

        public boolean hasNext() {
            return position != list.size;
        }

        public E next() {
            ArrayList<E> list = this.list;
            if (list.modCount != expectedModCount) throw new ConcurrentModificationException();
            if (position >= list.size) throw new NoSuchElementException();
            return (E) list.elements[returned = position++];
        }

        public void remove() {
            if (returned < 0) throw new IllegalStateException();
            if (list.modCount != expectedModCount) throw new ConcurrentModificationException();
            list.remove(position = returned);
            returned = -1;
            expectedModCount = list.modCount;
        }
    }
}
