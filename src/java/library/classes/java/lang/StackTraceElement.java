package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
    /** As on the JVM, a trace ends after this many calls. */
    private static final int MAX_DEPTH = 1024;

    private final String className;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    /** The trace for pairs of an address and how often it repeats. */
    static StackTraceElement[] unfold$(int[] calls) {
        int depth = 0;
        for (int i = 1; calls != null && i < calls.length; i += 2) depth += calls[i];
        StackTraceElement[] trace = new StackTraceElement[depth < MAX_DEPTH ? depth : MAX_DEPTH];
        for (int i = 0, filled = 0; filled < trace.length; i += 2) {
            int at = calls[i];
            StackTraceElement call = new StackTraceElement(className$(at), methodName$(at), fileName$(at), line$(at));
            for (int left = calls[i + 1]; left > 0 && filled < trace.length; left--) trace[filled++] = call;
        }
        return trace;
    }

    private static native String className$(int address);

    private static native String methodName$(int address);

    private static native String fileName$(int address);

    private static native int line$(int address);

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public boolean isNativeMethod() {
        return lineNumber == -2;
    }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    public int hashCode() {
        return Objects.hash(className, methodName, fileName, lineNumber);
    }

    public String toString() {
        String place = fileName == null ? "Unknown Source" : lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
        return className + "." + methodName + "(" + place + ")";
    }
}
