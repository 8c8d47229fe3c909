package hamster.internal;

/** What the library needs from the machine and from outside the program. */
public final class Host {
    private Host() {}

    /** Stream 1 is standard output, and 2 is standard error. */
    public static native void write(int stream, String text);

    /** A line without its end, or null at the end of the input. */
    public static native String readLine();

    /** Ends the run, because the program needs input that is not there. */
    public static native void noInput();

    /** The run's seed. */
    public static native long seed();

    /** Another number each time, fixed by the run's seed. */
    public static native long freshSeed();

    public static native <T> T[] newArrayLike(T[] model, int length);

    public static native long maxMemory();
}
