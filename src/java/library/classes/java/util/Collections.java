package java.util;

import hamster.internal.EmptyCollections;
import hamster.internal.GuardedCollection;
import hamster.internal.GuardedList;
import hamster.internal.GuardedMap;
import hamster.internal.GuardedSet;
import hamster.internal.KeyView;
import hamster.internal.ReadOnlyCollection;
import hamster.internal.ReadOnlyList;
import hamster.internal.ReadOnlyMap;
import hamster.internal.ReadOnlySet;
import hamster.internal.ReadOnlySortedMap;
import hamster.internal.ReadOnlySortedSet;
import hamster.internal.Repeated;
import hamster.internal.Sorting;
import java.util.function.IntFunction;

public class Collections implements EmptyCollections {
    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }

    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) {
        return (T) extreme(all, order, -1);
    }

    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) {
        return (T) extreme(all, order, 1);
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) {
        return (T) extreme(all, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) {
        return (T) extreme(all, null, 1);
    }

    private static Object extreme(Collection<?> all, Comparator<?> order, int sign) {
        Iterator<?> each = all.iterator();
        Object best = each.next();
        while (each.hasNext()) {
            Object candidate = each.next();
            if ((long) sign * Sorting.compare(candidate, best, order) > 0) best = candidate;
        }
        return best;
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return search(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return search(list, key, order);
    }

    private static int search(List<?> list, Object key, Comparator<?> order) {
        return Sorting.search(0, list.size(), index -> Sorting.compare(list.get(index), key, order));
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static void reverse(List<?> list) {
        Object[] old = list.toArray();
        overwrite(list, old.length, index -> old[old.length - 1 - index]);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        overwrite(list, old.length, index -> old[Math.floorMod((long) index - distance, old.length)]);
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        Object[] array = list.toArray();
        for (int last = array.length - 1; last > 0; last--) {
            int drawn = random.nextInt(last + 1);
            Object element = array[drawn];
            array[drawn] = array[last];
            array[last] = element;
        }
        overwrite(list, array.length, index -> array[index]);
    }

    public static <T> void fill(List<? super T> list, T element) {
        overwrite(list, list.size(), index -> element);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        Object[] array = source.toArray();
        overwrite(target, array.length, index -> array[index]);
    }

    private static void overwrite(List<?> list, int count, IntFunction<Object> elementAt) {
        ListIterator<Object> each = ((List<Object>) list).listIterator();
        for (int index = 0; index < count; index++) {
            each.next();
            each.set(elementAt.apply(index));
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = list.contains(old);
        if (found) list.replaceAll(element -> Objects.equals(old, element) ? replacement : element);
        return found;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int start = 0; start + part.size() <= list.size(); start++) {
            if (part.equals(list.subList(start, start + part.size()))) return start;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int start = list.size() - part.size();
        while (start >= 0 && !part.equals(list.subList(start, start + part.size()))) start--;
        return start < 0 ? -1 : start;
    }

    public static int frequency(Collection<?> all, Object object) {
        int count = 0;
        for (Object element : all) {
            if (Objects.equals(object, element)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object element : a instanceof Set ? b : a) {
            if ((a instanceof Set ? a : b).contains(element)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return (a, b) -> Sorting.compare(b, a, null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return (a, b) -> Sorting.compare(b, a, order);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> all) {
        Iterator<T> each = all.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return each.hasNext(); }
            public T nextElement() { return each.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<T>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new KeyView<E>(map) {
            public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
            public boolean remove(Object object) { return map.remove(object) != null; }
        };
    }

    public static <T> List<T> emptyList() { return new Repeated<T>(0, null); }
    public static <T> Set<T> emptySet() { return new ReadOnlySet<T>(new HashSet<T>()); }
    public static <K, V> Map<K, V> emptyMap() { return new ReadOnlyMap<K, V>(new HashMap<K, V>()); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> ListIterator<T> emptyListIterator() { return Collections.<T>emptyList().listIterator(); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(Collections.<T>emptyList()); }
    public static <T> List<T> nCopies(int count, T element) { return new Repeated<T>(count, element); }
    public static <T> List<T> singletonList(T element) { return new Repeated<T>(1, element); }

    public static <T> Set<T> singleton(T element) {
        return new ReadOnlySet<T>(new HashSet<T>(new Repeated<T>(1, element)));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<K, V>();
        map.put(key, value);
        return new ReadOnlyMap<K, V>(map);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) {
        return new ReadOnlyCollection<T>(all);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnlyList<T>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnlySet<T>(set); }
    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) { return new ReadOnlySortedSet<T>(set); }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return new ReadOnlySortedMap<K, V>(map);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new ReadOnlyMap<K, V>(map);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> all) {
        return new GuardedCollection<T>(all, null);
    }

    public static <T> List<T> synchronizedList(List<T> list) { return new GuardedList<T>(list, null); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return new GuardedSet<T>(set, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new GuardedMap<K, V>(map); }
}
