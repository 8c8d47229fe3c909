package hamster.internal;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.Queue;

/** An ordinary queue behind a monitor, which is notified of each change. */
public class SharedQueue<E> extends AbstractQueue<E> implements Serializable {
    public final Queue<E> store$;
    public final int capacity$;

    public SharedQueue(Queue<E> store, int capacity) {
        store$ = store;
        capacity$ = capacity;
    }

    public synchronized int size() { return store$.size(); }
    public synchronized E peek() { return store$.peek(); }
    public synchronized E poll() { return changed$(store$.poll()); }
    public synchronized boolean offer(E element) { return fits$(element) && changed$(store$.offer(element)); }
    public synchronized boolean remove(Object object) { return changed$(store$.remove(object)); }
    public synchronized Object[] toArray() { return store$.toArray(); }
    public Iterator<E> iterator() { return new SnapshotIterator<E>(this, toArray()); }

    public synchronized void clear() {
        store$.clear();
        notifyAll();
    }

    public final boolean fits$(E element) {
        if (element == null) throw new NullPointerException();
        return store$.size() < capacity$;
    }

    public final <T> T changed$(T result) {
        notifyAll();
        return result;
    }
}
