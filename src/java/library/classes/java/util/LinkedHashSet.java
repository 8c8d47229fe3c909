package java.util;

import hamster.internal.Later;
import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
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

    @Later public void addFirst(E element) { linked$().putFirst(element, PRESENT$); }
    @Later public void addLast(E element) { linked$().putLast(element, PRESENT$); }

    @Later
    public SequencedSet<E> reversed() {
        return new Reversed$<E>(this);
    }

    private LinkedHashMap<E, Object> linked$() {
        return (LinkedHashMap<E, Object>) map$;
    }

    private static final class Reversed$<E> extends AbstractSet<E> implements SequencedSet<E> {
        private final LinkedHashSet<E> forwards;

        Reversed$(LinkedHashSet<E> forwards) {
            this.forwards = forwards;
        }

        public int size() { return forwards.size(); }
        public boolean contains(Object object) { return forwards.contains(object); }
        public boolean add(E element) { return forwards.add(element); }
        public void addFirst(E element) { forwards.addLast(element); }
        public void addLast(E element) { forwards.addFirst(element); }
        public Iterator<E> iterator() { return forwards.linked$().reversed().keySet().iterator(); }
        public SequencedSet<E> reversed() { return forwards; }
    }
}
