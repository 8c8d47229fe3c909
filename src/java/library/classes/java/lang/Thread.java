package java.lang;

import hamster.internal.Later;

/** Every hamster is one, so making one is kept cheap: its name and its group are made when they are asked for. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    // "Thread-0" is the standard hamster.
    private static int lastNumber;
    private static long lastId;
    private static UncaughtExceptionHandler defaultHandler;

    // The machine reads and writes these five.
    /** 0 before it starts, positive while it lives, and -1 afterwards. */
    private int slot$;
    private int priority$;
    private boolean interrupted$;
    /** Null stands for "Thread-" and the number. */
    private String name$;
    private int number$;

    private long id$;
    private boolean isDaemon$;
    private boolean isStoppedEarly$;
    private Runnable target$;
    /** A ThreadGroup, or null for the main group. Under this type, most programs never load that class. */
    private UncaughtExceptionHandler group$;
    private UncaughtExceptionHandler handler$;
    /** The first of its thread-local values. */
    Object locals$;

    /** The main thread and the standard hamster, which inherit nothing. */
    Thread(long id) {
        id$ = id;
        priority$ = NORM_PRIORITY;
    }

    public Thread() {
        Thread parent = currentThread();
        priority$ = parent.priority$;
        isDaemon$ = parent.isDaemon$;
        group$ = parent.group$;
        synchronized (Thread.class) {
            number$ = ++lastNumber;
            id$ = ++lastId;
        }
    }

    public Thread(Runnable target) {
        this();
        target$ = target;
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    public Thread(Runnable target, String name) {
        Thread parent = currentThread();
        priority$ = parent.priority$;
        isDaemon$ = parent.isDaemon$;
        group$ = parent.group$;
        target$ = target;
        setName(name);
        synchronized (Thread.class) {
            id$ = ++lastId;
        }
    }

    public Thread(ThreadGroup group, Runnable target) {
        this(target);
        enter$(group);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this(target, name);
        enter$(group);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
        this(group, target, name);
    }

    private void enter$(ThreadGroup group) {
        if (group != null) group$ = group;
        setPriority(priority$);
    }

    /** The first thing that the main thread does. */
    static void attachMain$() {
        lastId = 2;
        Thread main = new Thread(1);
        main.name$ = "main";
        main.attach$();
    }

    private native void attach$();

    /** What every other thread does. */
    static void live$() {
        Thread thread = currentThread();
        if (!thread.isStoppedEarly$) thread.run();
    }

    /** The last thing that a thread does if it has not caught an exception. */
    static void fail$(Throwable exception) {
        Thread thread = currentThread();
        UncaughtExceptionHandler handler = thread.handler$ != null ? thread.handler$ : thread.group$;
        // The main thread's exception is the outcome of the run, whoever handles it.
        if (thread.id$ == 1) report$(exception);
        if (handler != null) handler.uncaughtException(thread, exception);
        else handleByDefault$(thread, exception);
    }

    static void handleByDefault$(Thread thread, Throwable exception) {
        if (defaultHandler != null) defaultHandler.uncaughtException(thread, exception);
        else if (thread.id$ != 1 && !(exception instanceof ThreadDeath)) report$(exception);
    }

    private static void report$(Throwable exception) {
        String message = null;
        try {
            message = exception.getMessage();
        } finally {
            report$(exception, message);
        }
    }

    private static native void report$(Throwable exception, String message);

    public static native Thread currentThread();

    public void run() {
        if (target$ != null) target$.run();
    }

    public synchronized void start() {
        if (slot$ != 0) throw new IllegalThreadStateException();
        start$(isDaemon$);
    }

    private native void start$(boolean isDaemon);

    public final boolean isAlive() {
        return slot$ > 0;
    }

    public State getState() {
        return State.values()[state$()];
    }

    private native int state$();

    public static native void yield();

    public static void onSpinWait() {}

    public static native boolean holdsLock(Object object);

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        checkTimeout$(millis, nanos);
        sleep$(millis, nanos);
        if (wasInterrupted$()) throw new InterruptedException("sleep interrupted");
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        checkTimeout$(millis, nanos);
        join(nanos > 0 && millis + 1 > 0 ? millis + 1 : millis);
    }

    public final synchronized void join(long millis) throws InterruptedException {
        checkTimeout$(millis, 0);
        long start = System.nanoTime();
        for (long left = millis; slot$ > 0 && (millis == 0 || left > 0); ) {
            join$(this, left, 0);
            if (wasInterrupted$()) throw new InterruptedException();
            if (millis > 0) left = millis - (System.nanoTime() - start) / 1000000;
        }
    }

    static void checkTimeout$(long millis, int nanos) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999999) throw new IllegalArgumentException("nanosecond timeout value out of range");
    }

    private static native void sleep$(long millis, int nanos);

    static native void wait$(Object object, long millis, int nanos);

    /** Waits on the thread's object, unless the thread has ended. */
    private static native void join$(Thread thread, long millis, int nanos);

    /** Whether an interrupt has ended or prevented the last of those three. If so, it is used up. */
    static native boolean wasInterrupted$();

    public native void interrupt();

    public boolean isInterrupted() {
        return interrupted$;
    }

    public static boolean interrupted() {
        Thread thread = currentThread();
        if (!thread.interrupted$) return false;
        thread.interrupted$ = false;
        return true;
    }

    public final void stop() {
        if (this == currentThread()) throw new ThreadDeath();
        isStoppedEarly$ = slot$ == 0;
        stop$(new ThreadDeath());
    }

    private native void stop$(Throwable death);

    public final native void suspend();

    public final native void resume();

    @Later
    public long threadId() {
        return id$;
    }

    public long getId() {
        return id$;
    }

    public final String getName() {
        if (name$ == null) name$ = "Thread-" + number$;
        return name$;
    }

    public final void setName(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        name$ = name;
    }

    public final int getPriority() {
        return priority$;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        ThreadGroup group = getThreadGroup();
        if (group != null) priority$ = priority < group.getMaxPriority() ? priority : group.getMaxPriority();
    }

    public final boolean isDaemon() {
        return isDaemon$;
    }

    public final void setDaemon(boolean isDaemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        isDaemon$ = isDaemon;
    }

    public final ThreadGroup getThreadGroup() {
        return slot$ < 0 ? null : group$ != null ? (ThreadGroup) group$ : ThreadGroup.MAIN$;
    }

    public static int activeCount() {
        return currentThread().getThreadGroup().activeCount();
    }

    public static int enumerate(Thread[] list) {
        return currentThread().getThreadGroup().enumerate(list);
    }

    /** All living threads, in an array like the model. */
    static native Thread[] living$(Thread[] model);

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler$ != null ? handler$ : getThreadGroup();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        handler$ = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    /** Empty for any thread but the current one. */
    public StackTraceElement[] getStackTrace() {
        if (this != currentThread()) return new StackTraceElement[0];
        StackTraceElement[] calls = new Throwable().getStackTrace();
        StackTraceElement[] trace = new StackTraceElement[calls.length + 1];
        trace[0] = new StackTraceElement("java.lang.Thread", "getStackTrace", null, -1);
        System.arraycopy(calls, 0, trace, 1, calls.length);
        return trace;
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public final void checkAccess() {}

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    public String toString() {
        ThreadGroup group = getThreadGroup();
        return "Thread[" + getName() + "," + priority$ + "," + (group == null ? "" : group.getName()) + "]";
    }
}
