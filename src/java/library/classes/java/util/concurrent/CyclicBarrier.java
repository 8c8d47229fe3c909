package java.util.concurrent;

import hamster.internal.Waiting;

public class CyclicBarrier {
    private static final class Round$ {
        int arrived;
        boolean complete;
        boolean broken;
    }

    private static final int TIMED_OUT$ = -1;

    private final int parties;
    private final Runnable action;
    private Round$ round = new Round$();

    public CyclicBarrier(int parties) {
        this(parties, null);
    }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int getParties() { return parties; }
    public synchronized boolean isBroken() { return round.broken; }
    public synchronized int getNumberWaiting() { return round.broken ? 0 : round.arrived; }

    public int await() throws InterruptedException, BrokenBarrierException {
        return arrive$(Waiting.FOREVER);
    }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive$(Waiting.deadline(timeout, unit));
        if (index == TIMED_OUT$) throw new TimeoutException();
        return index;
    }

    public synchronized void reset() {
        round.broken = true;
        round = new Round$();
        notifyAll();
    }

    private synchronized int arrive$(long deadline) throws InterruptedException, BrokenBarrierException {
        Round$ mine = round;
        if (mine.broken) throw new BrokenBarrierException();
        int index = parties - ++mine.arrived;
        try {
            if (!Waiting.until(this, () -> index == 0 || mine.complete || mine.broken, deadline)) return TIMED_OUT$;
            if (mine.broken) throw new BrokenBarrierException();
            if (index == 0) {
                if (action != null) action.run();
                mine.complete = true;
                round = new Round$();
            }
        } catch (InterruptedException interrupt) {
            if (!mine.complete) throw interrupt;
            Thread.currentThread().interrupt();
        } finally {
            mine.broken = !mine.complete;
            notifyAll();
        }
        return index;
    }
}
