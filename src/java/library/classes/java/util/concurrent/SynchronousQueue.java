package java.util.concurrent;

import hamster.internal.Waiting;
import hamster.internal.WaitingQueue;
import java.util.ArrayDeque;

/** Holds nothing: an element goes straight from a thread that gives to one that takes. */
public class SynchronousQueue<E> extends WaitingQueue<E> {
    private static final class Party$<E> {
        E element;
        boolean served;
    }

    private final ArrayDeque<Party$<E>> givers = new ArrayDeque<Party$<E>>();
    private final ArrayDeque<Party$<E>> takers = new ArrayDeque<Party$<E>>();
    private final boolean fair;

    public SynchronousQueue() {
        this(false);
    }

    public SynchronousQueue(boolean fair) {
        super(new ArrayDeque<E>(), 1);
        this.fair = fair;
    }

    public int remainingCapacity() { return 0; }
    public synchronized E poll() { return givers.isEmpty() ? null : serve$(givers).element; }

    public synchronized boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (takers.isEmpty()) return false;
        serve$(takers).element = element;
        return true;
    }

    public synchronized boolean insert$(E element, long deadline) throws InterruptedException {
        return offer(element) || queueUp$(givers, element, deadline).served;
    }

    public synchronized E extract$(long deadline) throws InterruptedException {
        return givers.isEmpty() ? queueUp$(takers, null, deadline).element : poll();
    }

    private Party$<E> serve$(ArrayDeque<Party$<E>> parties) {
        Party$<E> party = fair ? parties.pollFirst() : parties.pollLast();
        party.served = true;
        return changed$(party);
    }

    private Party$<E> queueUp$(ArrayDeque<Party$<E>> parties, E element, long deadline) throws InterruptedException {
        Party$<E> party = new Party$<E>();
        party.element = element;
        parties.add(party);
        try {
            Waiting.until(this, () -> party.served, deadline);
        } catch (InterruptedException interrupt) {
            if (!party.served) throw interrupt;
            Thread.currentThread().interrupt();
        } finally {
            parties.remove(party);
        }
        return party;
    }
}
