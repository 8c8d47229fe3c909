package java.util;

import hamster.internal.NativeArrays;
import hamster.internal.Sorting;
import java.io.Serializable;
import java.util.function.Predicate;

public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private Object[] heap = new Object[11];
    private int size;
    private int modCount;
    private Comparator<? super E> order;

    public PriorityQueue() {}

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this.order = order;
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> others) {
        if (others instanceof SortedSet) order = ((SortedSet<E>) others).comparator();
        if (others instanceof PriorityQueue) order = ((PriorityQueue<E>) others).comparator();
        heap = new Object[others.size() + 1];
        for (E element : others) heap[size++] = Objects.requireNonNull(element);
        heapify$();
    }

    public int size() { return size; }
    public E peek() { return (E) heap[0]; }
    public Comparator<? super E> comparator() { return order; }
    public Iterator<E> iterator() { return new Itr$(); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (order == null) element = (E) (Comparable<?>) element;
        modCount++;
        if (size == heap.length) heap = NativeArrays.resized(heap, 2 * size);
        rise$(size, element);
        size++;
        return true;
    }

    public E poll() {
        E least = (E) heap[0];
        if (least != null) removeAt$(0);
        return least;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        Object[] kept = new Object[heap.length];
        int count = 0;
        for (E element : this) {
            if (!filter.test(element)) kept[count++] = element;
        }
        if (count == size) return false;
        heap = kept;
        size = count;
        modCount++;
        heapify$();
        return true;
    }

    public void clear() {
        modCount++;
        heap = new Object[11];
        size = 0;
    }

    private void heapify$() {
        for (int index = size / 2 - 1; index >= 0; index--) sink$(index, heap[index]);
    }

    /** Fills the hole with the last element, and tells where that came to rest. */
    private int removeAt$(int index) {
        modCount++;
        Object last = heap[--size];
        heap[size] = null;
        if (index == size) return index;
        int place = sink$(index, last);
        return place == index ? rise$(index, last) : place;
    }

    private int rise$(int hole, Object element) {
        Object[] heap = this.heap;
        Comparator order = this.order;
        while (hole > 0) {
            int parent = (hole - 1) >> 1;
            Object above = heap[parent];
            if (Sorting.compare(element, above, order) >= 0) break;
            heap[hole] = above;
            hole = parent;
        }
        heap[hole] = element;
        return hole;
    }

    private int sink$(int hole, Object element) {
        Object[] heap = this.heap;
        Comparator order = this.order;
        for (int end = size, half = end >> 1; hole < half; ) {
            int child = hole + hole + 1;
            int right = child + 1;
            Object lesser = heap[child];
            if (right < end && Sorting.compare(lesser, heap[right], order) > 0) lesser = heap[child = right];
            if (Sorting.compare(element, lesser, order) <= 0) break;
            heap[hole] = lesser;
            hole = child;
        }
        heap[hole] = element;
        return hole;
    }

    private final class Itr$ implements Iterator<E> {
        private int position;
        private Object returned;
        private int expectedModCount = modCount;
        /** Elements that a removal lifted into the part already walked; they come last. */
        private Object[] lifted = {};
        private int liftedReturned;

        public boolean hasNext() {
            return liftedReturned == 0 && position < size || liftedReturned < lifted.length;
        }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            returned = position < size ? heap[position++] : lifted[liftedReturned++];
            return (E) returned;
        }

        public void remove() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (returned == null) throw new IllegalStateException();
            int index = (liftedReturned == 0 ? position : size) - 1;
            while (heap[index] != returned) index--;
            int place = removeAt$(index);
            if (liftedReturned == 0 && place < index) {
                lifted = NativeArrays.resized(lifted, lifted.length + 1);
                lifted[lifted.length - 1] = heap[place];
            } else {
                position--;
            }
            returned = null;
            expectedModCount = modCount;
        }
    }
}
