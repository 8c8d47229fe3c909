package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;

/** The machine makes some exceptions without a constructor, so no field here has an initialiser. */
public class Throwable implements Serializable {
    private String message$;
    private Throwable cause$;
    /** Pairs of an address and how often it repeats, for the user's calls. */
    private int[] calls$;
    /** The machine's count of steps when the calls were recorded. */
    private long step$;
    private boolean hasCause$;
    private boolean refusesSuppressed$;
    private Throwable[] suppressed$;
    /** What setStackTrace was given. Under this type, most programs never load StackTraceElement. */
    private Object ownTrace$;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        message$ = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        if (writableStackTrace) fillInStackTrace();
        message$ = message;
        cause$ = cause;
        hasCause$ = true;
        refusesSuppressed$ = !enableSuppression;
    }

    /** Throws what the user of a class sees when its static initialiser has thrown. */
    static void escapeInitialiser$(Throwable thrown) throws Throwable {
        throw thrown instanceof Error ? thrown : new ExceptionInInitializerError(thrown);
    }

    public String getMessage() {
        return message$;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause$;
    }

    public Throwable initCause(Throwable cause) {
        if (hasCause$) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        cause$ = cause;
        hasCause$ = true;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    public final void addSuppressed(Throwable exception) {
        if (exception == this) throw new IllegalArgumentException("Self-suppression not permitted", exception);
        if (exception == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (refusesSuppressed$) return;
        Throwable[] before = getSuppressed();
        suppressed$ = new Throwable[before.length + 1];
        System.arraycopy(before, 0, suppressed$, 0, before.length);
        suppressed$[before.length] = exception;
    }

    public final Throwable[] getSuppressed() {
        return suppressed$ == null ? new Throwable[0] : suppressed$.clone();
    }

    public Throwable fillInStackTrace() {
        recordStack$();
        ownTrace$ = null;
        return this;
    }

    private native void recordStack$();

    public StackTraceElement[] getStackTrace() {
        return ownTrace$ != null ? ((StackTraceElement[]) ownTrace$).clone() : StackTraceElement.unfold$(calls$);
    }

    public void setStackTrace(StackTraceElement[] trace) {
        ownTrace$ = trace.clone();
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        stream.print(report$("", "", 0));
    }

    public void printStackTrace(PrintWriter writer) {
        writer.print(report$("", "", 0));
    }

    /** The depth ends a chain of causes that runs in a circle. */
    private String report$(String indent, String caption, int depth) {
        String text = indent + caption + this + "\n";
        for (StackTraceElement call : getStackTrace()) text += indent + "\tat " + call + "\n";
        if (depth == 16) return text;
        for (Throwable other : getSuppressed()) text += other.report$(indent + "\t", "Suppressed: ", depth + 1);
        Throwable cause = getCause();
        return cause == null ? text : text + cause.report$(indent, "Caused by: ", depth + 1);
    }
}
