package hamster.internal;

import java.util.AbstractMap;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;

/** A range of a search tree, in rising or falling order. A TreeMap is the whole range, and its views are the others. */
public class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    private static final class Bound$ {
        final Object key;
        final boolean inclusive;

        Bound$(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final SearchTree<K, V> tree;
    /** Null where the range is open. */
    private final Bound$ low;
    private final Bound$ high;
    private final boolean rising;

    TreeRange(SearchTree<K, V> tree, Bound$ low, Bound$ high, boolean rising) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.rising = rising;
    }

    public boolean isEmpty() { return start$(true) == null; }
    public boolean containsKey(Object key) { return find$(key) != null; }
    public K firstKey() { return presentKey$(start$(rising)); }
    public K lastKey() { return presentKey$(start$(!rising)); }
    public K lowerKey(K key) { return key$(nearest$(key, !rising, false)); }
    public K floorKey(K key) { return key$(nearest$(key, !rising, true)); }
    public K ceilingKey(K key) { return key$(nearest$(key, rising, true)); }
    public K higherKey(K key) { return key$(nearest$(key, rising, false)); }
    public Map.Entry<K, V> firstEntry() { return snapshot$(start$(rising)); }
    public Map.Entry<K, V> lastEntry() { return snapshot$(start$(!rising)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot$(nearest$(key, !rising, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot$(nearest$(key, !rising, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot$(nearest$(key, rising, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot$(nearest$(key, rising, false)); }
    public Map.Entry<K, V> pollFirstEntry() { return snapshot$(delete$(start$(rising))); }
    public Map.Entry<K, V> pollLastEntry() { return snapshot$(delete$(start$(!rising))); }
    public NavigableMap<K, V> descendingMap() { return new TreeRange<K, V>(tree, low, high, !rising); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new TreeKeys<K>(this, null); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return part$(null, bound$(to, inclusive, "toKey")); }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return part$(bound$(from, inclusive, "fromKey"), null);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        NavigableMap<K, V> part = part$(bound$(from, fromInclusive, "fromKey"), bound$(to, toInclusive, "toKey"));
        if ((rising ? tree.compare(from, to) : tree.compare(to, from)) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return part;
    }

    public Comparator<? super K> comparator() {
        if (rising) return tree.order;
        Comparator<K> falling = (a, b) -> tree.compare(b, a);
        return falling;
    }

    public int size() {
        if (low == high) return tree.size;
        int count = 0;
        for (SearchTree.Node<K, V> node = start$(true); node != null; node = within$(tree.step(node, true))) count++;
        return count;
    }

    public V get(Object key) {
        SearchTree.Node<K, V> node = find$(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (low != high && !covers$(key, false)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public V remove(Object key) {
        SearchTree.Node<K, V> node = delete$(find$(key));
        return node == null ? null : node.value;
    }

    public void clear() {
        if (low == high) tree.clear();
        while (delete$(start$(true)) != null) {}
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntryView<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Entries$(); }
        };
    }

    private Bound$ bound$(K key, boolean inclusive, String name) {
        tree.compare(key, key);
        if (!covers$(key, !inclusive)) throw new IllegalArgumentException(name + " out of range");
        return new Bound$(key, inclusive);
    }

    private NavigableMap<K, V> part$(Bound$ from, Bound$ to) {
        Bound$ newLow = rising ? from : to;
        Bound$ newHigh = rising ? to : from;
        return new TreeRange<K, V>(tree, newLow == null ? low : newLow, newHigh == null ? high : newHigh, rising);
    }

    private boolean covers$(Object key, boolean withEdges) {
        return !beyond$(key, false, withEdges) && !beyond$(key, true, withEdges);
    }

    private boolean beyond$(Object key, boolean above, boolean withEdges) {
        Bound$ bound = above ? high : low;
        if (bound == null) return false;
        int side = tree.compare(key, bound.key);
        return side == 0 ? !bound.inclusive && !withEdges : side > 0 == above;
    }

    private SearchTree.Node<K, V> within$(SearchTree.Node<K, V> node) {
        return low == high || node == null || covers$(node.key, false) ? node : null;
    }

    private SearchTree.Node<K, V> find$(Object key) {
        return within$(tree.find(key));
    }

    private SearchTree.Node<K, V> start$(boolean upwards) {
        Bound$ bound = upwards ? low : high;
        return within$(bound == null ? tree.start(upwards) : tree.nearest(bound.key, upwards, bound.inclusive));
    }

    private SearchTree.Node<K, V> nearest$(K key, boolean upwards, boolean inclusive) {
        return beyond$(key, !upwards, false) ? start$(upwards) : within$(tree.nearest(key, upwards, inclusive));
    }

    private SearchTree.Node<K, V> delete$(SearchTree.Node<K, V> node) {
        if (node != null) tree.delete(node);
        return node;
    }

    private K key$(SearchTree.Node<K, V> node) {
        return node == null ? null : node.key;
    }

    private K presentKey$(SearchTree.Node<K, V> node) {
        if (node == null) throw new NoSuchElementException();
        return node.key;
    }

    private Map.Entry<K, V> snapshot$(SearchTree.Node<K, V> node) {
        return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node.key, node.value);
    }

    private final class Entries$ implements Iterator<Map.Entry<K, V>> {
        private SearchTree.Node<K, V> ahead = start$(rising);
        private SearchTree.Node<K, V> returned;
        private int expectedModCount = tree.modCount;

        public boolean hasNext() {
            return ahead != null;
        }

        public Map.Entry<K, V> next() {
            if (ahead == null) throw new NoSuchElementException();
            if (tree.modCount != expectedModCount) throw new ConcurrentModificationException();
            returned = ahead;
            ahead = within$(tree.step(ahead, rising));
            return returned;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (tree.modCount != expectedModCount) throw new ConcurrentModificationException();
            tree.delete(returned);
            returned = null;
            expectedModCount = tree.modCount;
        }
    }
}
