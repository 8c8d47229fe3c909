package java.util;

import hamster.internal.Later;
import hamster.internal.ReadOnlySortedSet;

public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    @Later default E getFirst() { return first(); }
    @Later default E getLast() { return last(); }

    @Later
    default E removeLast() {
        E last = last();
        remove(last);
        return last;
    }

    /** A set that is not navigable has no way backwards, so this shows a copy. */
    @Later
    default SortedSet<E> reversed() {
        return new ReadOnlySortedSet<E>(new TreeSet<E>(this).descendingSet());
    }
}
