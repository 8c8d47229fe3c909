package hamster.internal;

import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeSet;

/** The keys of a navigable map. With a value to put for new keys, it is a TreeSet or one of its views. */
public class TreeKeys<E> extends KeyView<E> implements NavigableSet<E> {
    private final NavigableMap<E, Object> map;
    private final Object filler;

    public TreeKeys(NavigableMap<E, ?> map, Object filler) {
        super(map);
        this.map = (NavigableMap<E, Object>) map;
        this.filler = filler;
    }

    public boolean add(E element) {
        if (filler == null) throw new UnsupportedOperationException();
        return map.put(element, filler) == null;
    }

    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return map.isEmpty() ? null : map.pollFirstEntry().getKey(); }
    public E pollLast() { return map.isEmpty() ? null : map.pollLastEntry().getKey(); }
    public NavigableSet<E> descendingSet() { return new TreeKeys<E>(map.descendingMap(), filler); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return view$(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return view$(map.tailMap(from, inclusive)); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view$(map.subMap(from, fromInclusive, to, toInclusive));
    }

    // Programs cast the parts of a TreeSet to TreeSet, and on the JDK that holds.
    private NavigableSet<E> view$(NavigableMap<E, Object> part) {
        return filler == null ? new TreeKeys<E>(part, null) : new TreeSet<E>(part, filler);
    }
}
