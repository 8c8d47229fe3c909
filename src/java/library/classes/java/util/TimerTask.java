package java.util;

public abstract class TimerTask implements Runnable {
    Timer timer$;
    boolean over$;
    long due$;
    long lastDue$;
    long period$;
    boolean fixedRate$;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        boolean pending = timer$ != null && !over$;
        over$ = true;
        if (pending) timer$.purge();
        return pending;
    }

    public long scheduledExecutionTime() {
        return lastDue$;
    }
}
