package java.util;

import hamster.internal.TreeKeys;
import java.io.Serializable;

public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() {
        this((Comparator<? super E>) null);
    }

    public TreeSet(Comparator<? super E> order) {
        super(new TreeMap<E, Object>(order), "");
    }

    public TreeSet(Collection<? extends E> others) {
        this();
        addAll(others);
    }

    public TreeSet(SortedSet<E> others) {
        this(others.comparator());
        addAll(others);
    }

    TreeSet(NavigableMap<E, Object> part, Object filler) {
        super(part, filler);
    }

    public Object clone() {
        return new TreeSet<E>(this);
    }
}
