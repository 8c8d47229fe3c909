package java.util.concurrent;

import hamster.internal.WaitingQueue;
import java.util.ArrayDeque;
import java.util.Collection;

public class ArrayBlockingQueue<E> extends WaitingQueue<E> {
    public ArrayBlockingQueue(int capacity) {
        super(new ArrayDeque<E>(), capacity);
    }

    // A monitor wakes its waiters in order of arrival anyway.
    public ArrayBlockingQueue(int capacity, boolean fair) {
        this(capacity);
    }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> others) {
        super(new ArrayDeque<E>(others), capacity);
        if (others.size() > capacity) throw new IllegalArgumentException();
    }
}
