package java.util;

import hamster.internal.Keys;
import hamster.internal.NativeArrays;
import hamster.internal.PlainKey;
import hamster.internal.Sorting;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10, 0);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> others) {
        elementData = new ArrayList<E>(others).toArray();
        elementCount = elementData.length;
    }

    public synchronized int size() { return elementCount; }
    public synchronized boolean isEmpty() { return elementCount == 0; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized void ensureCapacity(int capacity) { reserve$(capacity); }
    public synchronized void trimToSize() { elementData = NativeArrays.resized(elementData, elementCount); }
    public synchronized Object[] toArray() { return NativeArrays.resized(elementData, elementCount); }
    public synchronized void copyInto(Object[] array) { System.arraycopy(elementData, 0, array, 0, elementCount); }
    public boolean contains(Object object) { return indexOf(object, 0) >= 0; }
    public int indexOf(Object object) { return indexOf(object, 0); }
    public synchronized int lastIndexOf(Object object) { return lastIndexOf(object, elementCount - 1); }
    public synchronized E get(int index) { return (E) elementData[listIndex$(index)]; }
    public synchronized E elementAt(int index) { return (E) elementData[elementIndex$(index)]; }
    public synchronized void setElementAt(E element, int index) { elementData[elementIndex$(index)] = element; }
    public synchronized void addElement(E element) { append$(element); }
    public synchronized void insertElementAt(E element, int index) { insert$(index, element); }
    public void add(int index, E element) { insertElementAt(element, index); }
    public synchronized boolean addAll(Collection<? extends E> others) { return addAll(elementCount, others); }
    public boolean remove(Object object) { return removeElement(object); }
    public synchronized void removeAllElements() { removeRange(0, elementCount); }
    public void clear() { removeAllElements(); }
    public synchronized boolean containsAll(Collection<?> others) { return super.containsAll(others); }
    public synchronized boolean removeIf(Predicate<? super E> filter) { return super.removeIf(filter); }
    public synchronized void forEach(Consumer<? super E> action) { super.forEach(action); }
    public synchronized void replaceAll(UnaryOperator<E> operator) { super.replaceAll(operator); }
    public synchronized boolean equals(Object other) { return super.equals(other); }
    public synchronized int hashCode() { return super.hashCode(); }
    public synchronized String toString() { return super.toString(); }

    public synchronized boolean add(E element) {
        append$(element);
        return true;
    }

    public synchronized boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        Object[] added = others.toArray();
        reserve$(elementCount + added.length);
        for (Object element : added) insert$(index++, element);
        return added.length > 0;
    }

    public synchronized E set(int index, E element) {
        E old = (E) elementData[listIndex$(index)];
        elementData[index] = element;
        return old;
    }

    public synchronized E remove(int index) {
        E old = (E) elementData[listIndex$(index)];
        close$(index);
        return old;
    }

    public synchronized void removeElementAt(int index) {
        if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
        close$(elementIndex$(index));
    }

    public synchronized boolean removeElement(Object object) {
        int index = indexOf(object);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    protected synchronized void removeRange(int from, int to) {
        modCount++;
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        for (int left = to - from; left > 0; left--) elementData[--elementCount] = null;
    }

    public synchronized void setSize(int size) {
        modCount++;
        reserve$(size);
        for (int index = size; index < elementCount; index++) elementData[index] = null;
        elementCount = size;
    }

    public synchronized E firstElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[0];
    }

    public synchronized E lastElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[elementCount - 1];
    }

    public synchronized int indexOf(Object object, int index) {
        if (object instanceof PlainKey && index >= 0) index = Keys.inArray(elementData, index, elementCount, object);
        for (; index < elementCount; index++) {
            if (Objects.equals(object, elementData[index])) return index;
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object object, int index) {
        if (index >= elementCount) throw new IndexOutOfBoundsException(index + " >= " + elementCount);
        while (index >= 0 && !Objects.equals(object, elementData[index])) index--;
        return index < 0 ? -1 : index;
    }

    public synchronized void sort(Comparator<? super E> order) {
        Sorting.sort(elementData, 0, elementCount, order);
        modCount++;
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int position;

            public boolean hasMoreElements() {
                return position < elementCount;
            }

            public E nextElement() {
                synchronized (Vector.this) {
                    if (position >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                    return (E) elementData[position++];
                }
            }
        };
    }

    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.trimToSize();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    // The methods of List and the older ones word their complaints differently.
    private int listIndex$(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    private int elementIndex$(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }

    private void append$(Object element) {
        modCount++;
        int end = elementCount;
        if (end >= elementData.length) reserve$(end + 1);
        elementData[end] = element;
        elementCount = end + 1;
    }

    private void close$(int index) {
        modCount++;
        int last = --elementCount;
        if (index < last) System.arraycopy(elementData, index + 1, elementData, index, last - index);
        elementData[last] = null;
    }

    private void insert$(int index, Object element) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        modCount++;
        reserve$(elementCount + 1);
        if (index < elementCount) System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
    }

    private void reserve$(int capacity) {
        if (capacity <= elementData.length) return;
        int grown = elementData.length + (capacityIncrement > 0 ? capacityIncrement : elementData.length);
        elementData = NativeArrays.resized(elementData, capacity > grown ? capacity : grown);
    }
}
