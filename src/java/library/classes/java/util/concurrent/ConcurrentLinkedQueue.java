package java.util.concurrent;

import hamster.internal.SharedQueue;
import java.util.ArrayDeque;
import java.util.Collection;

public class ConcurrentLinkedQueue<E> extends SharedQueue<E> {
    public ConcurrentLinkedQueue() {
        super(new ArrayDeque<E>(), Integer.MAX_VALUE);
    }

    public ConcurrentLinkedQueue(Collection<? extends E> others) {
        super(new ArrayDeque<E>(others), Integer.MAX_VALUE);
    }
}
