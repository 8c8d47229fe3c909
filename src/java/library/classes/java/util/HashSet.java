package java.util;

import hamster.internal.HashNode;
import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    static final String PRESENT$ = "";

    HashMap<E, Object> map$;

    public HashSet() {
        map$ = new HashMap<E, Object>();
    }

    public HashSet(int capacity) {
        map$ = new HashMap<E, Object>(capacity);
    }

    public HashSet(int capacity, float loadFactor) {
        map$ = new HashMap<E, Object>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> others) {
        this(others.size() < 12 ? 16 : (int) (others.size() / 0.75f) + 1);
        addAll(others);
    }

    HashSet(HashMap<E, Object> map, boolean linked) {
        map$ = map;
    }

    public static <T> HashSet<T> newHashSet(int elements) {
        return new HashSet<T>(HashNode.capacityFor(elements));
    }

    public int size() { return map$.size(); }
    public boolean isEmpty() { return map$.isEmpty(); }
    public boolean contains(Object object) { return map$.find$(object) != null; }
    public boolean add(E element) { return map$.put(element, PRESENT$) == null; }
    public boolean remove(Object object) { return map$.remove(object) != null; }
    public void clear() { map$.clear(); }
    public Iterator<E> iterator() { return map$.keySet().iterator(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map$ = (HashMap<E, Object>) map$.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
