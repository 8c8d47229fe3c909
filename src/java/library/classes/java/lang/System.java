package java.lang;

import hamster.internal.StandardInput;
import hamster.internal.StandardOutput;
import java.io.InputStream;
import java.io.PrintStream;

public final class System {
    // Not final, for the sake of the three setters.
    public static InputStream in = new StandardInput();
    public static PrintStream out = new PrintStream(new StandardOutput(1));
    public static PrintStream err = new PrintStream(new StandardOutput(2));

    private System() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static native void arraycopy(Object source, int from, Object destination, int to, int length);

    public static native long nanoTime();

    public static native long currentTimeMillis();

    public static native int identityHashCode(Object object);

    public static native void exit(int status);

    /** When garbage is collected is nothing that a program can see. */
    public static void gc() {}

    public static void runFinalization() {}

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        return getProperty(key, null);
    }

    /** The same on every machine. */
    public static String getProperty(String key, String otherwise) {
        switch (key) {
            case "line.separator": return "\n";
            case "file.separator": return "/";
            case "path.separator": return ":";
            case "file.encoding": return "UTF-8";
            case "java.version": return "17";
            case "user.language": return "de";
            case "user.country": return "DE";
            default: return otherwise;
        }
    }

    public static String getenv(String name) {
        return null;
    }
}
