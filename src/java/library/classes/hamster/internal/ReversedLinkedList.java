package hamster.internal;

import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;

/** What LinkedList.reversed gives, which has to be a LinkedList. It overrides all that would touch its own links. */
public final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> forwards;
    private final List<E> indexed;

    public ReversedLinkedList(LinkedList<E> forwards) {
        this.forwards = forwards;
        indexed = new ReversedList<E>(forwards);
    }

    public LinkedList<E> reversed() { return forwards; }
    public Object clone() { return new LinkedList<E>(this); }
    public boolean contains(Object object) { return forwards.contains(object); }
    public E get(int index) { return indexed.get(index); }
    public E set(int index, E element) { return indexed.set(index, element); }
    public E remove(int index) { return indexed.remove(index); }
    public void add(int index, E element) { indexed.add(index, element); }
    public boolean addAll(Collection<? extends E> others) { return indexed.addAll(others); }
    public boolean addAll(int index, Collection<? extends E> others) { return indexed.addAll(index, others); }
    public ListIterator<E> listIterator(int index) { return indexed.listIterator(index); }
    public int size() { return forwards.size(); }
    public void clear() { forwards.clear(); }
    public Iterator<E> iterator() { return forwards.descendingIterator(); }
    public Iterator<E> descendingIterator() { return forwards.iterator(); }
    public boolean add(E element) { return indexed.add(element); }
    public void addFirst(E element) { indexed.addFirst(element); }
    public void addLast(E element) { indexed.addLast(element); }
    public E getFirst() { return indexed.getFirst(); }
    public E getLast() { return indexed.getLast(); }
    public E removeFirst() { return indexed.removeFirst(); }
    public E removeLast() { return indexed.removeLast(); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public boolean removeLastOccurrence(Object object) { return forwards.removeFirstOccurrence(object); }
    public E peekFirst() { return forwards.peekLast(); }
    public E peekLast() { return forwards.peekFirst(); }
    public E pollFirst() { return forwards.pollLast(); }
    public E pollLast() { return forwards.pollFirst(); }
}
