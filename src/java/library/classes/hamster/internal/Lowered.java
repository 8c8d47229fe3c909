package hamster.internal;

/** What the compiler calls when it rewrites a statement or declaration into simpler ones. */
public final class Lowered {
    private Lowered() {}

    /** An enum's valueOf. */
    public static Enum enumValueOf(Enum[] values, String name, String className) {
        if (name == null) throw new NullPointerException("Name is null");
        for (Enum value : values) {
            if (value.name().equals(name)) return value;
        }
        throw new IllegalArgumentException("No enum constant " + className + "." + name);
    }

    /** Closes the resource of a try statement, which is being left by {@code primary} unless that is null. */
    public static void close(AutoCloseable resource, Throwable primary) throws Exception {
        if (resource == null) return;
        if (primary == null) {
            resource.close();
            return;
        }
        try {
            resource.close();
        } catch (Throwable second) {
            primary.addSuppressed(second);
        }
    }

    /** What a switch expression throws when no case fits. */
    public static Error noCase() {
        return new IncompatibleClassChangeError();
    }

    /** What a switch over patterns throws when none of them matches. */
    public static RuntimeException noMatch() {
        return new MatchException(null, null);
    }
}
