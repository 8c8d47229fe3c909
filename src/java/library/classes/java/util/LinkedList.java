package java.util;

import hamster.internal.Backwards;
import hamster.internal.Later;
import hamster.internal.ReversedLinkedList;
import java.io.Serializable;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private static final class Link$<E> {
        E element;
        Link$<E> previous;
        Link$<E> next;

        static <E> Link$<E> ring() {
            Link$<E> only = new Link$<E>();
            return only.previous = only.next = only;
        }
    }

    /** Holds no element; it closes the links to a ring. */
    private Link$<E> ends = Link$.<E>ring();
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> others) {
        addAll(others);
    }

    public int size() { return size; }
    public E get(int index) { return existing$(index).element; }
    public E remove(int index) { return unlink$(existing$(index)); }
    public void add(int index, E element) { insert$(element, at$(index)); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public void addFirst(E element) { insert$(element, ends.next); }
    public void addLast(E element) { insert$(element, ends); }
    public E getFirst() { return present$(ends.next).element; }
    public E getLast() { return present$(ends.previous).element; }
    public E removeFirst() { return unlink$(present$(ends.next)); }
    public E removeLast() { return unlink$(present$(ends.previous)); }
    public E peekFirst() { return ends.next.element; }
    public E peekLast() { return ends.previous.element; }
    public E pollFirst() { return size == 0 ? null : unlink$(ends.next); }
    public E pollLast() { return size == 0 ? null : unlink$(ends.previous); }
    public E peek() { return ends.next.element; }
    public E poll() { return size == 0 ? null : unlink$(ends.next); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public boolean offer(E element) { return add(element); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object object) { return remove(object); }
    public ListIterator<E> listIterator(int index) { return new ListItr$(at$(index), index); }
    public Iterator<E> descendingIterator() { return new Backwards<E>(listIterator(size)); }
    @Later public LinkedList<E> reversed() { return new ReversedLinkedList<E>(this); }

    public boolean add(E element) {
        insert$(element, ends);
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

    public boolean addAll(int index, Collection<? extends E> others) {
        Link$<E> successor = at$(index);
        Object[] added = others.toArray();
        for (Object element : added) insert$((E) element, successor);
        return added.length > 0;
    }

    public E set(int index, E element) {
        Link$<E> link = existing$(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public boolean contains(Object object) {
        for (Link$<E> link = ends.next; link != ends; link = link.next) {
            if (object == null ? link.element == null : object.equals(link.element)) return true;
        }
        return false;
    }

    public boolean removeLastOccurrence(Object object) {
        int index = lastIndexOf(object);
        if (index >= 0) unlink$(at$(index));
        return index >= 0;
    }

    public void clear() {
        ends = Link$.<E>ring();
        size = 0;
        modCount++;
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = Link$.<E>ring();
            copy.size = 0;
            for (E element : this) copy.add(element);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private Link$<E> present$(Link$<E> link) {
        if (link == ends) throw new NoSuchElementException();
        return link;
    }

    private Link$<E> existing$(int index) {
        if (index == size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        return at$(index);
    }

    private Link$<E> at$(int index) {
        checkPosition$(index, size);
        Link$<E> link = ends;
        if (index < size / 2) {
            for (; index >= 0; index--) link = link.next;
        } else {
            for (int steps = size - index; steps > 0; steps--) link = link.previous;
        }
        return link;
    }

    private void insert$(E element, Link$<E> successor) {
        Link$<E> link = new Link$<E>();
        link.element = element;
        link.next = successor;
        link.previous = successor.previous;
        link.previous.next = link;
        successor.previous = link;
        size++;
        modCount++;
    }

    private E unlink$(Link$<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        size--;
        modCount++;
        return link.element;
    }

    private final class ListItr$ implements ListIterator<E> {
        private Link$<E> ahead;
        private Link$<E> returned;
        private int position;
        private int expectedModCount = modCount;

        ListItr$(Link$<E> ahead, int position) {
            this.ahead = ahead;
            this.position = position;
        }

        public boolean hasNext() { return position < size; }
        public boolean hasPrevious() { return position > 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (position >= size) throw new NoSuchElementException();
            returned = ahead;
            ahead = ahead.next;
            position++;
            return returned.element;
        }

        public E previous() {
            checkUnchanged();
            if (position <= 0) throw new NoSuchElementException();
            returned = ahead = ahead.previous;
            position--;
            return returned.element;
        }

        public void remove() {
            checkUnchanged();
            if (returned == null) throw new IllegalStateException();
            if (returned == ahead) ahead = ahead.next;
            else position--;
            unlink$(returned);
            returned = null;
            expectedModCount = modCount;
        }

        public void set(E element) {
            if (returned == null) throw new IllegalStateException();
            checkUnchanged();
            returned.element = element;
        }

        public void add(E element) {
            checkUnchanged();
            insert$(element, ahead);
            position++;
            returned = null;
            expectedModCount = modCount;
        }

        private void checkUnchanged() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
        }
    }
}
