package java.util;

import hamster.internal.FixedList;
import hamster.internal.Host;
import hamster.internal.NativeArrays;
import hamster.internal.Sorting;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The overloads only hand over; the work is done once, at the end, for all types of array. */
public class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... elements) { return new FixedList<T>(elements); }

    public static String toString(boolean[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(byte[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(char[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(short[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(int[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(long[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(float[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(double[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }
    public static String toString(Object[] a) { return a == null ? "null" : describe(a.length, i -> "" + a[i]); }

    public static int hashCode(boolean[] a) { return a == null ? 0 : hash(a.length, i -> Boolean.hashCode(a[i])); }
    public static int hashCode(byte[] a) { return a == null ? 0 : hash(a.length, i -> Byte.hashCode(a[i])); }
    public static int hashCode(char[] a) { return a == null ? 0 : hash(a.length, i -> Character.hashCode(a[i])); }
    public static int hashCode(short[] a) { return a == null ? 0 : hash(a.length, i -> Short.hashCode(a[i])); }
    public static int hashCode(int[] a) { return a == null ? 0 : hash(a.length, i -> Integer.hashCode(a[i])); }
    public static int hashCode(long[] a) { return a == null ? 0 : hash(a.length, i -> Long.hashCode(a[i])); }
    public static int hashCode(float[] a) { return a == null ? 0 : hash(a.length, i -> Float.hashCode(a[i])); }
    public static int hashCode(double[] a) { return a == null ? 0 : hash(a.length, i -> Double.hashCode(a[i])); }
    public static int hashCode(Object[] a) { return a == null ? 0 : hash(a.length, i -> Objects.hashCode(a[i])); }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || a != null && b != null && mismatch(a, b) < 0;
    }

    public static boolean equals(byte[] a, byte[] b) { return a == b || a != null && b != null && mismatch(a, b) < 0; }
    public static boolean equals(char[] a, char[] b) { return a == b || a != null && b != null && mismatch(a, b) < 0; }

    public static boolean equals(short[] a, short[] b) {
        return a == b || a != null && b != null && mismatch(a, b) < 0;
    }

    public static boolean equals(int[] a, int[] b) { return a == b || a != null && b != null && mismatch(a, b) < 0; }
    public static boolean equals(long[] a, long[] b) { return a == b || a != null && b != null && mismatch(a, b) < 0; }

    public static boolean equals(float[] a, float[] b) {
        return a == b || a != null && b != null && mismatch(a, b) < 0;
    }

    public static boolean equals(double[] a, double[] b) {
        return a == b || a != null && b != null && mismatch(a, b) < 0;
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && mismatch(a, b) < 0;
    }

    public static int mismatch(boolean[] a, boolean[] b) {
        return firstDifference(a.length, b.length, i -> a[i] == b[i]);
    }

    public static int mismatch(byte[] a, byte[] b) { return firstDifference(a.length, b.length, i -> a[i] == b[i]); }
    public static int mismatch(char[] a, char[] b) { return firstDifference(a.length, b.length, i -> a[i] == b[i]); }
    public static int mismatch(short[] a, short[] b) { return firstDifference(a.length, b.length, i -> a[i] == b[i]); }
    public static int mismatch(int[] a, int[] b) { return firstDifference(a.length, b.length, i -> a[i] == b[i]); }
    public static int mismatch(long[] a, long[] b) { return firstDifference(a.length, b.length, i -> a[i] == b[i]); }

    public static int mismatch(float[] a, float[] b) {
        return firstDifference(a.length, b.length, i -> Float.compare(a[i], b[i]) == 0);
    }

    public static int mismatch(double[] a, double[] b) {
        return firstDifference(a.length, b.length, i -> Double.compare(a[i], b[i]) == 0);
    }

    public static int mismatch(Object[] a, Object[] b) {
        return firstDifference(a.length, b.length, i -> Objects.equals(a[i], b[i]));
    }

    public static int compare(boolean[] a, boolean[] b) {
        return order(a.length, b.length, i -> Boolean.compare(a[i], b[i]));
    }

    public static int compare(byte[] a, byte[] b) { return order(a.length, b.length, i -> Byte.compare(a[i], b[i])); }

    public static int compare(char[] a, char[] b) {
        return order(a.length, b.length, i -> Character.compare(a[i], b[i]));
    }

    public static int compare(short[] a, short[] b) {
        return order(a.length, b.length, i -> Short.compare(a[i], b[i]));
    }

    public static int compare(int[] a, int[] b) { return order(a.length, b.length, i -> Integer.compare(a[i], b[i])); }
    public static int compare(long[] a, long[] b) { return order(a.length, b.length, i -> Long.compare(a[i], b[i])); }

    public static int compare(float[] a, float[] b) {
        return order(a.length, b.length, i -> Float.compare(a[i], b[i]));
    }

    public static int compare(double[] a, double[] b) {
        return order(a.length, b.length, i -> Double.compare(a[i], b[i]));
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return order(a.length, b.length, i -> a[i].compareTo(b[i]));
    }

    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(char[] a, int from, int to, char value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(short[] a, int from, int to, short value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(int[] a, int from, int to, int value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(long[] a, int from, int to, long value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(float[] a, int from, int to, float value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(double[] a, int from, int to, double value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        check(from, to, a.length);
        if (from < to) a[from] = value;
        NativeArrays.repeatFirst(a, from, to);
    }

    public static boolean[] copyOf(boolean[] a, int length) {
        return (boolean[]) copy(a, a.length, 0, new boolean[length], length);
    }

    public static byte[] copyOf(byte[] a, int length) {
        return (byte[]) copy(a, a.length, 0, new byte[length], length);
    }

    public static char[] copyOf(char[] a, int length) {
        return (char[]) copy(a, a.length, 0, new char[length], length);
    }

    public static short[] copyOf(short[] a, int length) {
        return (short[]) copy(a, a.length, 0, new short[length], length);
    }

    public static int[] copyOf(int[] a, int length) { return (int[]) copy(a, a.length, 0, new int[length], length); }

    public static long[] copyOf(long[] a, int length) {
        return (long[]) copy(a, a.length, 0, new long[length], length);
    }

    public static float[] copyOf(float[] a, int length) {
        return (float[]) copy(a, a.length, 0, new float[length], length);
    }

    public static double[] copyOf(double[] a, int length) {
        return (double[]) copy(a, a.length, 0, new double[length], length);
    }

    public static <T> T[] copyOf(T[] a, int length) { return (T[]) NativeArrays.resized(a, length); }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return (boolean[]) copy(a, a.length, from, new boolean[span(from, to)], to);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return (byte[]) copy(a, a.length, from, new byte[span(from, to)], to);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return (char[]) copy(a, a.length, from, new char[span(from, to)], to);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return (short[]) copy(a, a.length, from, new short[span(from, to)], to);
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return (int[]) copy(a, a.length, from, new int[span(from, to)], to);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return (long[]) copy(a, a.length, from, new long[span(from, to)], to);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return (float[]) copy(a, a.length, from, new float[span(from, to)], to);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return (double[]) copy(a, a.length, from, new double[span(from, to)], to);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return (T[]) copy(a, a.length, from, Host.newArrayLike(a, span(from, to)), to);
    }

    public static void sort(byte[] a) { sort(a, 0, a.length); }
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static void sort(double[] a) { sort(a, 0, a.length); }
    public static void sort(Object[] a) { sort(a, 0, a.length); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { Sorting.sort(a, 0, a.length, order); }

    public static void sort(byte[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(char[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(short[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(int[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(long[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(float[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(double[] a, int from, int to) { NativeArrays.sort(a, check(from, to, a.length), to); }
    public static void sort(Object[] a, int from, int to) { Sorting.sort(a, check(from, to, a.length), to, null); }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        Sorting.sort(a, check(from, to, a.length), to, order);
    }

    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(Object[] a, Object key) { return binarySearch(a, 0, a.length, key); }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return binarySearch(a, 0, a.length, key, order);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return Sorting.search(check(from, to, a.length), to, i -> Byte.compare(a[i], key));
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return Sorting.search(check(from, to, a.length), to, i -> Character.compare(a[i], key));
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return Sorting.search(check(from, to, a.length), to, i -> Short.compare(a[i], key));
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return Sorting.search(check(from, to, a.length), to, i -> Integer.compare(a[i], key));
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return Sorting.search(check(from, to, a.length), to, i -> Long.compare(a[i], key));
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return Sorting.search(check(from, to, a.length), to, i -> Float.compare(a[i], key));
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return Sorting.search(check(from, to, a.length), to, i -> Double.compare(a[i], key));
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return Arrays.<Object>binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        return Sorting.search(check(from, to, a.length), to, i -> Sorting.compare(a[i], key, order));
    }

    public static void parallelSort(int[] a) { sort(a); }
    public static void parallelSort(long[] a) { sort(a); }
    public static void parallelSort(double[] a) { sort(a); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] a) { sort(a); }
    public static <T> void parallelSort(T[] a, Comparator<? super T> order) { sort(a, order); }

    public static void setAll(int[] a, IntUnaryOperator source) {
        for (int i = 0; i < a.length; i++) a[i] = source.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction source) {
        for (int i = 0; i < a.length; i++) a[i] = source.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction source) {
        for (int i = 0; i < a.length; i++) a[i] = source.applyAsDouble(i);
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> source) {
        for (int i = 0; i < a.length; i++) a[i] = source.apply(i);
    }

    public static <T> Stream<T> stream(T[] a) { return Arrays.<T>asList(a).stream(); }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        return stream(copyOfRange(a, check(from, to, a.length), to));
    }

    public static IntStream stream(int[] a) { return IntStream.of(a); }

    public static IntStream stream(int[] a, int from, int to) {
        return stream(copyOfRange(a, check(from, to, a.length), to));
    }

    public static LongStream stream(long[] a) { return LongStream.of(a); }

    public static LongStream stream(long[] a, int from, int to) {
        return stream(copyOfRange(a, check(from, to, a.length), to));
    }

    public static DoubleStream stream(double[] a) { return DoubleStream.of(a); }

    public static DoubleStream stream(double[] a, int from, int to) {
        return stream(copyOfRange(a, check(from, to, a.length), to));
    }

    public static String deepToString(Object[] a) { return deepText(a, new ArrayList<Object>()); }
    public static int deepHashCode(Object[] a) { return a == null ? 0 : hash(a.length, i -> deepHash(a[i])); }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && firstDifference(a.length, b.length, i -> deepSame(a[i], b[i])) < 0;
    }

    private static String deepText(Object a, List<Object> enclosing) {
        if (a instanceof boolean[]) return toString((boolean[]) a);
        if (a instanceof byte[]) return toString((byte[]) a);
        if (a instanceof char[]) return toString((char[]) a);
        if (a instanceof short[]) return toString((short[]) a);
        if (a instanceof int[]) return toString((int[]) a);
        if (a instanceof long[]) return toString((long[]) a);
        if (a instanceof float[]) return toString((float[]) a);
        if (a instanceof double[]) return toString((double[]) a);
        if (!(a instanceof Object[])) return String.valueOf(a);
        if (enclosing.contains(a)) return "[...]";
        enclosing.add(a);
        String text = describe(((Object[]) a).length, i -> deepText(((Object[]) a)[i], enclosing));
        enclosing.remove(a);
        return text;
    }

    private static int deepHash(Object a) {
        if (a instanceof boolean[]) return hashCode((boolean[]) a);
        if (a instanceof byte[]) return hashCode((byte[]) a);
        if (a instanceof char[]) return hashCode((char[]) a);
        if (a instanceof short[]) return hashCode((short[]) a);
        if (a instanceof int[]) return hashCode((int[]) a);
        if (a instanceof long[]) return hashCode((long[]) a);
        if (a instanceof float[]) return hashCode((float[]) a);
        if (a instanceof double[]) return hashCode((double[]) a);
        return a instanceof Object[] ? deepHashCode((Object[]) a) : Objects.hashCode(a);
    }

    private static boolean deepSame(Object a, Object b) {
        if (a instanceof boolean[] && b instanceof boolean[]) return equals((boolean[]) a, (boolean[]) b);
        if (a instanceof byte[] && b instanceof byte[]) return equals((byte[]) a, (byte[]) b);
        if (a instanceof char[] && b instanceof char[]) return equals((char[]) a, (char[]) b);
        if (a instanceof short[] && b instanceof short[]) return equals((short[]) a, (short[]) b);
        if (a instanceof int[] && b instanceof int[]) return equals((int[]) a, (int[]) b);
        if (a instanceof long[] && b instanceof long[]) return equals((long[]) a, (long[]) b);
        if (a instanceof float[] && b instanceof float[]) return equals((float[]) a, (float[]) b);
        if (a instanceof double[] && b instanceof double[]) return equals((double[]) a, (double[]) b);
        if (a instanceof Object[] && b instanceof Object[]) return deepEquals((Object[]) a, (Object[]) b);
        return Objects.equals(a, b);
    }

    private static String describe(int length, IntFunction<String> textAt) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < length; i++) text.append(i == 0 ? "" : ", ").append(textAt.apply(i));
        return text.append("]").toString();
    }

    private static int hash(int length, IntUnaryOperator hashAt) {
        int hash = 1;
        for (int i = 0; i < length; i++) hash = 31 * hash + hashAt.applyAsInt(i);
        return hash;
    }

    private static int firstDifference(int lengthA, int lengthB, IntPredicate sameAt) {
        int i = 0;
        while (i < lengthA && i < lengthB && sameAt.test(i)) i++;
        return i == lengthA && i == lengthB ? -1 : i;
    }

    private static int order(int lengthA, int lengthB, IntUnaryOperator orderAt) {
        int i = firstDifference(lengthA, lengthB, index -> orderAt.applyAsInt(index) == 0);
        return i >= 0 && i < lengthA && i < lengthB ? orderAt.applyAsInt(i) : lengthA - lengthB;
    }

    private static Object copy(Object source, int sourceLength, int from, Object target, int to) {
        System.arraycopy(source, from, target, 0, (to < sourceLength ? to : sourceLength) - from);
        return target;
    }

    private static int span(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    /** Gives `from` back, once the range has proved sound. */
    private static int check(int from, int to, int length) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        return from;
    }
}
