package hamster.internal;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;

/** Stable sorting and searching. A null comparator stands for the natural order. */
public final class Sorting {
    // Below this length the JDK inserts by binary search too, so even a faulty comparator gives the same result.
    private static final int SHORT = 32;

    private Sorting() {}

    public static int compare(Object a, Object b, Comparator order) {
        return order == null ? ((Comparable) a).compareTo(b) : order.compare(a, b);
    }

    /** Binary search, given how each element compares with the key. For a missing key: -(its place) - 1. */
    public static int search(int from, int to, IntUnaryOperator sideAt) {
        for (int last = to - 1; from <= last; ) {
            int middle = (from + last) >>> 1;
            int side = sideAt.applyAsInt(middle);
            if (side == 0) return middle;
            if (side < 0) from = middle + 1;
            else last = middle - 1;
        }
        return -from - 1;
    }

    public static void sort(Object[] array, int from, int to, Comparator order) {
        if (to - from >= 2) mergeSort(array, from, to, to - from < SHORT ? null : new Object[(to - from) / 2], order);
    }

    private static void mergeSort(Object[] array, int from, int to, Object[] spare, Comparator order) {
        Object first = array[from];
        if (order == null && first instanceof PlainKey && Keys.sorts(array, from, to, first)) return;
        if (to - from < SHORT) {
            for (int next = straightenRun(array, from, to, order); next < to; next++) insert(array, from, next, order);
            return;
        }
        int half = (to - from) / 2;
        int right = from + half;
        mergeSort(array, from, right, spare, order);
        mergeSort(array, right, to, spare, order);
        if (compare(array[right], array[right - 1], order) >= 0) return;
        System.arraycopy(array, from, spare, 0, half);
        int left = 0;
        while (left < half && right < to) {
            array[from++] = compare(array[right], spare[left], order) < 0 ? array[right++] : spare[left++];
        }
        System.arraycopy(spare, left, array, from, half - left);
    }

    /** Finds the end of the rising or strictly falling run at the start, and makes it rise. */
    private static int straightenRun(Object[] array, int from, int to, Comparator order) {
        boolean falling = compare(array[from + 1], array[from], order) < 0;
        int end = from + 2;
        while (end < to && compare(array[end], array[end - 1], order) < 0 == falling) end++;
        for (int last = end - 1; falling && from < last; from++, last--) {
            Object first = array[from];
            array[from] = array[last];
            array[last] = first;
        }
        return end;
    }

    private static void insert(Object[] array, int low, int index, Comparator order) {
        Object element = array[index];
        for (int high = index; low < high; ) {
            int middle = (low + high) >>> 1;
            if (compare(element, array[middle], order) < 0) high = middle;
            else low = middle + 1;
        }
        System.arraycopy(array, low, array, low + 1, index - low);
        array[low] = element;
    }
}
