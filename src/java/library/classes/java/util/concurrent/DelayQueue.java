package java.util.concurrent;

import hamster.internal.Waiting;
import hamster.internal.WaitingQueue;
import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends WaitingQueue<E> {
    public DelayQueue() {
        super(new PriorityQueue<E>(), UNBOUNDED$);
    }

    public int remainingCapacity() { return UNBOUNDED$; }
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }

    public synchronized E poll() {
        return isEmpty() || peek().getDelay(TimeUnit.NANOSECONDS) > 0 ? null : super.poll();
    }

    public synchronized E extract$(long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        E due;
        while ((due = poll()) == null && System.nanoTime() < deadline) {
            long delay = isEmpty() ? Waiting.FOREVER : peek().getDelay(TimeUnit.NANOSECONDS);
            Waiting.once(this, Math.min(deadline, Waiting.deadline(delay, TimeUnit.NANOSECONDS)));
        }
        return due;
    }
}
