package java.util;

import hamster.internal.Later;
import hamster.internal.ReadOnlySortedMap;

public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();
    SortedMap<K, V> subMap(K from, K to);
    SortedMap<K, V> headMap(K to);
    SortedMap<K, V> tailMap(K from);
    K firstKey();
    K lastKey();

    /** A map that is not navigable has no way backwards, so this shows a copy. */
    @Later
    default SortedMap<K, V> reversed() {
        return new ReadOnlySortedMap<K, V>(new TreeMap<K, V>(this).descendingMap());
    }
}
