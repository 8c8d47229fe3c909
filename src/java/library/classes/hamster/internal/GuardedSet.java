package hamster.internal;

import java.util.Set;

public class GuardedSet<E> extends GuardedCollection<E> implements Set<E> {
    public GuardedSet(Set<E> inner, Object guard) {
        super(inner, guard);
    }

    public boolean equals(Object other) { synchronized (guard) { return inner.equals(other); } }
    public int hashCode() { synchronized (guard) { return inner.hashCode(); } }
}
