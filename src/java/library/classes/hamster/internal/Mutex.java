package hamster.internal;

/** A reentrant lock that readers may share: the state behind ReentrantLock and both halves of a read-write lock. */
public class Mutex {
    /** A deadlock report looks for this field, to name who holds the lock. */
    Thread owner;
    int holds;
    /** Each reader once for each of its holds. */
    final ThreadList readers = new ThreadList();
    final WaitingLine line;

    public Mutex(boolean fair) {
        line = new WaitingLine(this, fair);
    }

    public final synchronized boolean take$(boolean shared) {
        Thread self = Thread.currentThread();
        if (owner != null ? owner != self : !shared && !readers.isEmpty()) return false;
        if (shared) return readers.add(self);
        owner = self;
        holds++;
        return true;
    }

    public final void acquire$(boolean shared) {
        if (!reenters$(shared)) line.passUninterruptibly(() -> takeInTurn$(shared));
    }

    public final boolean acquire$(boolean shared, long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        return reenters$(shared) || line.pass(() -> takeInTurn$(shared), deadline);
    }

    public final synchronized void release$(boolean shared) {
        if (!shared) {
            checkOwner$();
            if (--holds == 0) owner = null;
        } else if (!readers.remove(Thread.currentThread())) {
            throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
        }
        if (owner == null) notifyAll();
    }

    public final void checkOwner$() {
        if (owner != Thread.currentThread()) throw new IllegalMonitorStateException();
    }

    public final int ownHolds$() {
        return owner == Thread.currentThread() ? holds : 0;
    }

    // A holder must not queue behind those who wait for it.
    private synchronized boolean reenters$(boolean shared) {
        Thread self = Thread.currentThread();
        return (owner == self || shared && readers.contains(self)) && take$(shared);
    }

    // New readers never pass the line, so that writers do not starve.
    private boolean takeInTurn$(boolean shared) {
        return (!shared || line.length() == 0 || line.holds(Thread.currentThread())) && take$(shared);
    }
}
