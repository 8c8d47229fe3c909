package java.util.concurrent.locks;

import hamster.internal.Mutex;
import hamster.internal.MutexCondition;
import hamster.internal.Waiting;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

public class ReentrantReadWriteLock extends Mutex implements ReadWriteLock, Serializable {
    private final ReadLock readHalf = new ReadLock(this);
    private final WriteLock writeHalf = new WriteLock(this);

    public ReentrantReadWriteLock() {
        super(false);
    }

    public ReentrantReadWriteLock(boolean fair) {
        super(fair);
    }

    public ReadLock readLock() { return readHalf; }
    public WriteLock writeLock() { return writeHalf; }
    public final boolean isFair() { return line.fair; }
    public int getReadLockCount() { return readers.size(); }
    public boolean isWriteLocked() { return owner != null; }
    public boolean isWriteLockedByCurrentThread() { return ownHolds$() > 0; }
    public int getWriteHoldCount() { return ownHolds$(); }
    public final boolean hasQueuedThreads() { return line.length() > 0; }
    public final int getQueueLength() { return line.length(); }

    public synchronized int getReadHoldCount() {
        int count = 0;
        for (Thread reader : readers) count += reader == Thread.currentThread() ? 1 : 0;
        return count;
    }

    private abstract static class Half$ implements Lock, Serializable {
        final Mutex mutex;
        private final boolean shared;

        Half$(Mutex mutex, boolean shared) {
            this.mutex = mutex;
            this.shared = shared;
        }

        public void lock() { mutex.acquire$(shared); }
        public void lockInterruptibly() throws InterruptedException { mutex.acquire$(shared, Waiting.FOREVER); }
        public boolean tryLock() { return mutex.take$(shared); }
        public void unlock() { mutex.release$(shared); }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return mutex.acquire$(shared, Waiting.deadline(timeout, unit));
        }
    }

    public static class ReadLock extends Half$ {
        protected ReadLock(ReentrantReadWriteLock lock) { super(lock, true); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }

    public static class WriteLock extends Half$ {
        protected WriteLock(ReentrantReadWriteLock lock) { super(lock, false); }
        public Condition newCondition() { return new MutexCondition(mutex); }
        public boolean isHeldByCurrentThread() { return mutex.ownHolds$() > 0; }
        public int getHoldCount() { return mutex.ownHolds$(); }
    }
}
