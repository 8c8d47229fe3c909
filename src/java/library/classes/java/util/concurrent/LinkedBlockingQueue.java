package java.util.concurrent;

import hamster.internal.WaitingQueue;
import java.util.ArrayDeque;
import java.util.Collection;

public class LinkedBlockingQueue<E> extends WaitingQueue<E> {
    public LinkedBlockingQueue() {
        this(UNBOUNDED$);
    }

    public LinkedBlockingQueue(int capacity) {
        super(new ArrayDeque<E>(), capacity);
    }

    public LinkedBlockingQueue(Collection<? extends E> others) {
        super(new ArrayDeque<E>(others), UNBOUNDED$);
    }
}
