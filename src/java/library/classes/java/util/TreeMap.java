package java.util;

import hamster.internal.SearchTree;
import hamster.internal.TreeRange;
import java.io.Serializable;

public class TreeMap<K, V> extends TreeRange<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    public TreeMap() {
        this((Comparator<? super K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        super(new SearchTree<K, V>(order), null, null, true);
    }

    public TreeMap(Map<? extends K, ? extends V> others) {
        this();
        putAll(others);
    }

    public TreeMap(SortedMap<K, ? extends V> others) {
        this(others.comparator());
        putAll(others);
    }

    public Object clone() {
        return new TreeMap<K, V>(this);
    }
}
