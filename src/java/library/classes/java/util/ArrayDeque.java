package java.util;

import java.io.Serializable;

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    /** Its length is a power of two, and free slots are null. */
    private Object[] ring = new Object[16];
    private int head;
    private int size;

    public ArrayDeque() {}

    public ArrayDeque(int expectedSize) {}

    public ArrayDeque(Collection<? extends E> others) {
        for (E element : others) addLast(element);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E peekFirst() { return (E) ring[head]; }
    public E peekLast() { return (E) ring[slot$(size - 1)]; }
    public E getFirst() { return present$(peekFirst()); }
    public E getLast() { return present$(peekLast()); }
    public E removeFirst() { return present$(pollFirst()); }
    public E removeLast() { return present$(pollLast()); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public boolean offer(E element) { return offerLast(element); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object object) { return remove(object); }
    public Iterator<E> iterator() { return new Itr$(0, 1); }
    public Iterator<E> descendingIterator() { return new Itr$(size - 1, -1); }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        if (size == ring.length) grow$();
        head = (head - 1) & (ring.length - 1);
        ring[head] = element;
        size++;
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        if (size == ring.length) grow$();
        ring[(head + size++) & (ring.length - 1)] = element;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E pollFirst() {
        if (size == 0) return null;
        E first = (E) ring[head];
        ring[head] = null;
        head = (head + 1) & (ring.length - 1);
        size--;
        return first;
    }

    public E pollLast() {
        if (size == 0) return null;
        int slot = slot$(--size);
        E last = (E) ring[slot];
        ring[slot] = null;
        return last;
    }

    public boolean removeLastOccurrence(Object object) {
        int index = size - 1;
        while (index >= 0 && !Objects.equals(object, ring[slot$(index)])) index--;
        if (index >= 0) removeAt$(index);
        return index >= 0;
    }

    public void clear() {
        ring = new Object[16];
        head = size = 0;
    }

    public ArrayDeque<E> clone() {
        return new ArrayDeque<E>(this);
    }

    private int slot$(int index) {
        return (head + index) & (ring.length - 1);
    }

    private E present$(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    private void removeAt$(int index) {
        for (size--; index < size; index++) ring[slot$(index)] = ring[slot$(index + 1)];
        ring[slot$(size)] = null;
    }

    private void grow$() {
        Object[] grown = new Object[2 * size];
        System.arraycopy(ring, head, grown, 0, size - head);
        System.arraycopy(ring, 0, grown, size - head, head);
        ring = grown;
        head = 0;
    }

    /** Like the JDK's, it notices a change only when it meets an empty slot. */
    private final class Itr$ implements Iterator<E> {
        private final int step;
        private int slot;
        private int remaining = size;
        private boolean removable;

        Itr$(int index, int step) {
            slot = slot$(index);
            this.step = step;
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            if (remaining <= 0) throw new NoSuchElementException();
            E element = (E) ring[slot & (ring.length - 1)];
            if (element == null) throw new ConcurrentModificationException();
            slot += step;
            remaining--;
            removable = true;
            return element;
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            removable = false;
            removeAt$((slot - step - head) & (ring.length - 1));
            if (step > 0) slot--;
        }
    }
}
