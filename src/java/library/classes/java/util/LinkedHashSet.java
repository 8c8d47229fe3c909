package java.util;

import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements Set<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<E, Object>(capacity, loadFactor), true);
    }

    public LinkedHashSet(Collection<? extends E> others) {
        this();
        addAll(others);
    }
}
