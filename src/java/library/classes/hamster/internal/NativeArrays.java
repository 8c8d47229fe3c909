package hamster.internal;

/** What Java cannot do with arrays, or only slowly. Callers check the ranges. */
public final class NativeArrays {
    private NativeArrays() {}

    /** Sorts a part of an array of any numeric type. */
    public static native void sort(Object array, int from, int to);

    /** Copies the first element of a range to all its others. */
    public static native void repeatFirst(Object array, int from, int to);

    /** A longer or shorter copy, of the same class. */
    public static Object[] resized(Object[] array, int length) {
        Object[] copy = Host.newArrayLike(array, length);
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }
}
