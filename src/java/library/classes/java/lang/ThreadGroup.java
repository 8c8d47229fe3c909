package java.lang;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup MAIN$ = new ThreadGroup(new ThreadGroup(), "main");

    private final ThreadGroup parent$;
    private final String name$;
    private int maxPriority$;
    private boolean isDaemon$;
    private ThreadGroup[] children$ = new ThreadGroup[0];

    private ThreadGroup() {
        parent$ = null;
        name$ = "system";
        maxPriority$ = Thread.MAX_PRIORITY;
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        parent$ = parent;
        name$ = name;
        maxPriority$ = parent.maxPriority$;
        isDaemon$ = parent.isDaemon$;
        synchronized (parent) {
            ThreadGroup[] children = new ThreadGroup[parent.children$.length + 1];
            System.arraycopy(parent.children$, 0, children, 0, children.length - 1);
            children[children.length - 1] = this;
            parent.children$ = children;
        }
    }

    public final String getName() {
        return name$;
    }

    public final ThreadGroup getParent() {
        return parent$;
    }

    public final boolean parentOf(ThreadGroup group) {
        while (group != null && group != this) group = group.parent$;
        return group == this;
    }

    public final int getMaxPriority() {
        return maxPriority$;
    }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority$ = parent$ != null && parent$.maxPriority$ < priority ? parent$.maxPriority$ : priority;
        for (ThreadGroup child : children$) child.setMaxPriority(priority);
    }

    public final boolean isDaemon() {
        return isDaemon$;
    }

    public final void setDaemon(boolean isDaemon) {
        isDaemon$ = isDaemon;
    }

    private Thread[] members$(boolean withSubgroups) {
        Thread[] threads = Thread.living$(new Thread[0]);
        int count = 0;
        for (Thread thread : threads) {
            ThreadGroup group = thread.getThreadGroup();
            if (withSubgroups ? parentOf(group) : group == this) threads[count++] = thread;
        }
        Thread[] members = new Thread[count];
        System.arraycopy(threads, 0, members, 0, count);
        return members;
    }

    public int activeCount() {
        return members$(true).length;
    }

    public int enumerate(Thread[] list) {
        return enumerate(list, true);
    }

    public int enumerate(Thread[] list, boolean recurse) {
        Thread[] members = members$(recurse);
        int count = members.length < list.length ? members.length : list.length;
        System.arraycopy(members, 0, list, 0, count);
        return count;
    }

    public int activeGroupCount() {
        int count = children$.length;
        for (ThreadGroup child : children$) count += child.activeGroupCount();
        return count;
    }

    public int enumerate(ThreadGroup[] list) {
        return enumerate(list, true);
    }

    public int enumerate(ThreadGroup[] list, boolean recurse) {
        return addGroups$(list, 0, recurse);
    }

    private int addGroups$(ThreadGroup[] list, int count, boolean recurse) {
        for (ThreadGroup child : children$) {
            if (count < list.length) list[count++] = child;
        }
        for (ThreadGroup child : children$) {
            if (recurse) count = child.addGroups$(list, count, true);
        }
        return count;
    }

    public final void interrupt() {
        for (Thread thread : members$(true)) thread.interrupt();
    }

    // The current thread comes last in the next two, since it could not go on to the others.

    public final void stop() {
        Thread current = Thread.currentThread();
        for (Thread thread : members$(true)) {
            if (thread != current) thread.stop();
        }
        if (parentOf(current.getThreadGroup())) current.stop();
    }

    public final void suspend() {
        Thread current = Thread.currentThread();
        for (Thread thread : members$(true)) {
            if (thread != current) thread.suspend();
        }
        if (parentOf(current.getThreadGroup())) current.suspend();
    }

    public final void resume() {
        for (Thread thread : members$(true)) thread.resume();
    }

    public void list() {
        list$("");
    }

    private void list$(String indent) {
        System.out.println(indent + this);
        for (Thread thread : members$(false)) System.out.println(indent + "    " + thread);
        for (ThreadGroup child : children$) child.list$(indent + "    ");
    }

    public void uncaughtException(Thread thread, Throwable exception) {
        if (parent$ != null) parent$.uncaughtException(thread, exception);
        else Thread.handleByDefault$(thread, exception);
    }

    public String toString() {
        return getClass().getName() + "[name=" + name$ + ",maxpri=" + maxPriority$ + "]";
    }
}
