package java.lang;

import hamster.internal.Host;

/** Its figures are fixed, so that no run depends on the machine or on when garbage is collected. */
public class Runtime {
    private static final Runtime RUNTIME = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return RUNTIME;
    }

    public int availableProcessors() {
        return 4;
    }

    public long maxMemory() {
        return Host.maxMemory();
    }

    public long totalMemory() {
        return Host.maxMemory();
    }

    public long freeMemory() {
        return Host.maxMemory();
    }

    public void gc() {}

    public void exit(int status) {
        System.exit(status);
    }

    public void halt(int status) {
        System.exit(status);
    }
}
