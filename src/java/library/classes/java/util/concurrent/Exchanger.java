package java.util.concurrent;

import hamster.internal.Waiting;

public class Exchanger<V> {
    private static final class Offer$<V> {
        V item;
        boolean answered;
    }

    private Offer$<V> open;

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException {
        return meet$(item, Waiting.FOREVER).item;
    }

    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Offer$<V> offer = meet$(item, Waiting.deadline(timeout, unit));
        if (!offer.answered) throw new TimeoutException();
        return offer.item;
    }

    private synchronized Offer$<V> meet$(V item, long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        Offer$<V> mine = new Offer$<V>();
        if (open != null) {
            mine.item = open.item;
            open.item = item;
            open.answered = mine.answered = true;
            open = null;
            notifyAll();
            return mine;
        }
        mine.item = item;
        open = mine;
        try {
            Waiting.until(this, () -> mine.answered, deadline);
        } catch (InterruptedException interrupt) {
            if (!mine.answered) throw interrupt;
            Thread.currentThread().interrupt();
        } finally {
            if (open == mine) open = null;
        }
        return mine;
    }
}
