package java.util;

public class Timer {
    private static int timerCount;

    /** By due time, and among equals in order of arrival. */
    private final ArrayList<TimerTask> tasks = new ArrayList<TimerTask>();
    private boolean cancelled;

    public Timer() {
        this(false);
    }

    public Timer(boolean daemon) {
        this("Timer-" + timerCount++, daemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean daemon) {
        Thread thread = new Thread(() -> serve$(), name);
        thread.setDaemon(daemon);
        thread.start();
    }

    public void schedule(TimerTask task, long delay) { plan$(task, after$(delay), 0, false); }
    public void schedule(TimerTask task, Date time) { plan$(task, time.getTime(), 0, false); }

    public void schedule(TimerTask task, long delay, long period) {
        plan$(task, after$(delay), positive$(period), false);
    }

    public void schedule(TimerTask task, Date time, long period) {
        plan$(task, time.getTime(), positive$(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        plan$(task, after$(delay), positive$(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date time, long period) {
        plan$(task, time.getTime(), positive$(period), true);
    }

    public synchronized void cancel() {
        cancelled = true;
        tasks.clear();
        notifyAll();
    }

    public synchronized int purge() {
        int before = tasks.size();
        tasks.removeIf(task -> task.over$);
        notifyAll();
        return before - tasks.size();
    }

    private static long after$(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive$(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return period;
    }

    private synchronized void plan$(TimerTask task, long due, long period, boolean fixedRate) {
        if (due < 0) throw new IllegalArgumentException("Illegal execution time.");
        if (cancelled) throw new IllegalStateException("Timer already cancelled.");
        if (task.timer$ != null || task.over$) throw new IllegalStateException("Task already scheduled or cancelled");
        task.timer$ = this;
        task.period$ = period;
        task.fixedRate$ = fixedRate;
        enqueue$(task, due);
        notifyAll();
    }

    private void enqueue$(TimerTask task, long due) {
        task.due$ = due;
        int index = tasks.size();
        while (index > 0 && tasks.get(index - 1).due$ > due) index--;
        tasks.add(index, task);
    }

    private void serve$() {
        try {
            for (TimerTask task = nextDue$(); task != null; task = nextDue$()) task.run();
        } finally {
            cancelled = true;
        }
    }

    /** Null once the timer is cancelled. */
    private synchronized TimerTask nextDue$() {
        while (!cancelled) {
            long now = System.currentTimeMillis();
            if (tasks.isEmpty() || tasks.get(0).due$ > now) {
                try {
                    wait(tasks.isEmpty() ? 0 : tasks.get(0).due$ - now);
                } catch (InterruptedException ignored) {
                    // A timer's thread goes on until the timer is cancelled.
                }
                continue;
            }
            TimerTask task = tasks.remove(0);
            if (task.over$) continue;
            task.lastDue$ = task.due$;
            if (task.period$ == 0) task.over$ = true;
            else enqueue$(task, task.period$ + (task.fixedRate$ ? task.due$ : now));
            return task;
        }
        return null;
    }
}
