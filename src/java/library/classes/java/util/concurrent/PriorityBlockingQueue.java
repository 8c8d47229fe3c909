package java.util.concurrent;

import hamster.internal.WaitingQueue;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends WaitingQueue<E> {
    public PriorityBlockingQueue() {
        this(1, null);
    }

    public PriorityBlockingQueue(int initialCapacity) {
        this(initialCapacity, null);
    }

    public PriorityBlockingQueue(int initialCapacity, Comparator<? super E> order) {
        super(new PriorityQueue<E>(initialCapacity, order), UNBOUNDED$);
    }

    public PriorityBlockingQueue(Collection<? extends E> others) {
        super(new PriorityQueue<E>(others), UNBOUNDED$);
    }

    public Comparator<? super E> comparator() { return ((PriorityQueue<E>) store$).comparator(); }
    public int remainingCapacity() { return UNBOUNDED$; }
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
}
