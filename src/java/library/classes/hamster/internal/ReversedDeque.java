package hamster.internal;

import java.util.AbstractCollection;
import java.util.Deque;
import java.util.Iterator;

/** A deque with its ends swapped, as a view that writes through. */
public final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> forwards;

    public ReversedDeque(Deque<E> forwards) {
        this.forwards = forwards;
    }

    public Deque<E> reversed() { return forwards; }
    public int size() { return forwards.size(); }
    public void clear() { forwards.clear(); }
    public Iterator<E> iterator() { return forwards.descendingIterator(); }
    public Iterator<E> descendingIterator() { return forwards.iterator(); }
    public boolean add(E element) { return forwards.offerFirst(element); }
    public void addFirst(E element) { forwards.addLast(element); }
    public void addLast(E element) { forwards.addFirst(element); }
    public E getFirst() { return forwards.getLast(); }
    public E getLast() { return forwards.getFirst(); }
    public E removeFirst() { return forwards.removeLast(); }
    public E removeLast() { return forwards.removeFirst(); }
    public E peekFirst() { return forwards.peekLast(); }
    public E peekLast() { return forwards.peekFirst(); }
    public E pollFirst() { return forwards.pollLast(); }
    public E pollLast() { return forwards.pollFirst(); }
    public E peek() { return forwards.peekLast(); }
    public E poll() { return forwards.pollLast(); }
    public boolean removeLastOccurrence(Object object) { return forwards.removeFirstOccurrence(object); }
    public boolean removeFirstOccurrence(Object object) { return forwards.removeLastOccurrence(object); }
    public boolean offerFirst(E element) { return forwards.offerLast(element); }
    public boolean offerLast(E element) { return forwards.offerFirst(element); }
    public boolean offer(E element) { return offerLast(element); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }
    public E remove() { return removeFirst(); }
    public E element() { return getFirst(); }
}
