package hamster.internal;

import java.util.Collection;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** The base of the blocking queues. Each blocking call repeats its plain twin until that succeeds. */
public class WaitingQueue<E> extends SharedQueue<E> implements BlockingQueue<E> {
    public static final int UNBOUNDED$ = Integer.MAX_VALUE;

    public WaitingQueue(Queue<E> store, int capacity) {
        super(store, capacity);
        if (capacity <= 0) throw new IllegalArgumentException();
    }

    public void put(E element) throws InterruptedException { insert$(element, Waiting.FOREVER); }
    public E take() throws InterruptedException { return extract$(Waiting.FOREVER); }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return extract$(Waiting.deadline(timeout, unit));
    }

    public int remainingCapacity() { return capacity$ - size(); }
    public int drainTo(Collection<? super E> target) { return drainTo(target, UNBOUNDED$); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert$(element, Waiting.deadline(timeout, unit));
    }

    public synchronized int drainTo(Collection<? super E> target, int most) {
        if (target == this) throw new IllegalArgumentException();
        int count = 0;
        for (E element; count < most && (element = poll()) != null; count++) target.add(element);
        return count;
    }

    public synchronized boolean insert$(E element, long deadline) throws InterruptedException {
        return Waiting.until(this, () -> fits$(element), deadline) && super.offer(element);
    }

    public synchronized E extract$(long deadline) throws InterruptedException {
        return Waiting.until(this, () -> !store$.isEmpty(), deadline) ? super.poll() : null;
    }
}
