package hamster.internal;

import java.util.ArrayList;
import java.util.function.BooleanSupplier;

/**
 * Threads that wait for a lock or permits, served in order of arrival. Unless the line is fair, a newcomer may pass it.
 * Only the first waits on the monitor, and the others on their tickets, so that a release wakes one thread.
 * An attempt takes what it finds, and is made with the monitor held.
 */
public final class WaitingLine {
    private static final class Ticket {
        private boolean called;

        synchronized void call() {
            called = true;
            notify();
        }
    }

    public final boolean fair;
    private final Object monitor;
    private final ThreadList threads = new ThreadList();
    private final ArrayList<Ticket> tickets = new ArrayList<Ticket>();

    public WaitingLine(Object monitor, boolean fair) {
        this.monitor = monitor;
        this.fair = fair;
    }

    public int length() {
        return threads.size();
    }

    public boolean holds(Thread thread) {
        synchronized (monitor) {
            return threads.contains(thread);
        }
    }

    public Ticket join(Thread thread) {
        Ticket ticket = new Ticket();
        synchronized (monitor) {
            ticket.called = tickets.isEmpty();
            threads.add(thread);
            tickets.add(ticket);
        }
        return ticket;
    }

    /** Whether the attempt succeeded in time. */
    public boolean pass(BooleanSupplier attempt, long deadline) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        Ticket ticket = passOrJoin(attempt);
        if (ticket == null) return true;
        try {
            synchronized (ticket) {
                if (!Waiting.until(ticket, () -> ticket.called, deadline)) return false;
            }
            synchronized (monitor) {
                return Waiting.until(monitor, attempt, deadline);
            }
        } finally {
            leave();
        }
    }

    public void passUninterruptibly(BooleanSupplier attempt) {
        Ticket ticket = passOrJoin(attempt);
        if (ticket != null) awaitTurn(ticket, attempt);
    }

    /** For a thread that has joined already. */
    public void awaitTurn(BooleanSupplier attempt) {
        Ticket ticket;
        synchronized (monitor) {
            ticket = tickets.get(threads.indexOf(Thread.currentThread()));
        }
        awaitTurn(ticket, attempt);
    }

    private void awaitTurn(Ticket ticket, BooleanSupplier attempt) {
        try {
            synchronized (ticket) {
                Waiting.uninterruptibly(ticket, () -> ticket.called);
            }
            synchronized (monitor) {
                Waiting.uninterruptibly(monitor, attempt);
            }
        } finally {
            leave();
        }
    }

    /** Null if the attempt succeeded at once. */
    private Ticket passOrJoin(BooleanSupplier attempt) {
        synchronized (monitor) {
            return (!fair || threads.isEmpty()) && attempt.getAsBoolean() ? null : join(Thread.currentThread());
        }
    }

    private void leave() {
        synchronized (monitor) {
            int place = threads.indexOf(Thread.currentThread());
            threads.remove(place);
            tickets.remove(place);
            if (!tickets.isEmpty()) tickets.get(0).call();
        }
    }
}
