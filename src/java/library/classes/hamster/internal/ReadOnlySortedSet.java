package hamster.internal;

import java.util.Comparator;
import java.util.SortedSet;

public final class ReadOnlySortedSet<E> extends ReadOnlySet<E> implements SortedSet<E> {
    private final SortedSet<E> set;

    public ReadOnlySortedSet(SortedSet<E> set) {
        super(set);
        this.set = set;
    }

    public Comparator<? super E> comparator() { return set.comparator(); }
    public E first() { return set.first(); }
    public E last() { return set.last(); }
    public SortedSet<E> subSet(E from, E to) { return new ReadOnlySortedSet<E>(set.subSet(from, to)); }
    public SortedSet<E> headSet(E to) { return new ReadOnlySortedSet<E>(set.headSet(to)); }
    public SortedSet<E> tailSet(E from) { return new ReadOnlySortedSet<E>(set.tailSet(from)); }
}
