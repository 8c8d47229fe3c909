package java.util.concurrent;

import hamster.internal.FixedList;
import hamster.internal.SnapshotIterator;
import hamster.internal.Waiting;
import hamster.internal.WaitingQueue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;

public class LinkedBlockingDeque<E> extends WaitingQueue<E> implements BlockingDeque<E> {
    private final Deque<E> deque = (Deque<E>) store$;

    public LinkedBlockingDeque() {
        this(UNBOUNDED$);
    }

    public LinkedBlockingDeque(int capacity) {
        super(new ArrayDeque<E>(), capacity);
    }

    public LinkedBlockingDeque(Collection<? extends E> others) {
        super(new ArrayDeque<E>(others), UNBOUNDED$);
    }

    public boolean add(E element) { return accepted$(offerLast(element)); }
    public void addFirst(E element) { accepted$(offerFirst(element)); }
    public void addLast(E element) { accepted$(offerLast(element)); }
    public void push(E element) { addFirst(element); }
    public synchronized boolean offerFirst(E element) { return fits$(element) && changed$(deque.offerFirst(element)); }
    public boolean offerLast(E element) { return offer(element); }

    public void putFirst(E element) throws InterruptedException {
        offerFirst(element, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    public void putLast(E element) throws InterruptedException { put(element); }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return offer(element, timeout, unit);
    }

    public E pop() { return remove(); }
    public E removeFirst() { return remove(); }
    public synchronized E removeLast() { return changed$(deque.removeLast()); }
    public E pollFirst() { return poll(); }
    public synchronized E pollLast() { return changed$(deque.pollLast()); }
    public E takeFirst() throws InterruptedException { return take(); }
    public E takeLast() throws InterruptedException { return pollLast(Waiting.FOREVER, TimeUnit.NANOSECONDS); }
    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return poll(timeout, unit); }
    public E getFirst() { return element(); }
    public synchronized E getLast() { return deque.getLast(); }
    public E peekFirst() { return peek(); }
    public synchronized E peekLast() { return deque.peekLast(); }
    public boolean removeFirstOccurrence(Object object) { return remove(object); }

    public synchronized boolean removeLastOccurrence(Object object) {
        return changed$(deque.removeLastOccurrence(object));
    }

    public synchronized boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> fits$(element), Waiting.deadline(timeout, unit)) && offerFirst(element);
    }

    public synchronized E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> !deque.isEmpty(), Waiting.deadline(timeout, unit)) ? pollLast() : null;
    }

    public Iterator<E> descendingIterator() {
        Object[] elements = toArray();
        Collections.reverse(new FixedList<Object>(elements));
        return new SnapshotIterator<E>(this, elements);
    }

    private boolean accepted$(boolean offered) {
        if (!offered) throw new IllegalStateException("Deque full");
        return true;
    }
}
