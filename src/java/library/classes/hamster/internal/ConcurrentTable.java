package hamster.internal;

import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;

/** The table inside a ConcurrentHashMap, with the JDK's order. Its iterators never fail; writers hold a monitor. */
public final class ConcurrentTable<K, V> extends AbstractMap<K, V> {
    private HashNode<K, V>[] table;
    private int size;

    public ConcurrentTable(int buckets) {
        table = new HashNode[HashNode.tableLength(buckets)];
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        HashNode<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        HashNode<K, V> known = find(key);
        if (known != null) return known.setValue(value);
        HashNode<K, V> added = new HashNode<K, V>(hash(key), key, value, null);
        int bucket = added.hash & (table.length - 1);
        HashNode<K, V> last = table[bucket];
        while (last != null && last.next != null) last = last.next;
        if (last == null) table[bucket] = added;
        else last.next = added;
        if (++size >= table.length - table.length / 4) grow();
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        int wanted = HashNode.tableLength(others.size() + others.size() / 2 + 1);
        while (wanted > table.length - table.length / 4) grow();
        super.putAll(others);
    }

    public V remove(Object key) {
        HashNode<K, V> node = find(key);
        if (node == null) return null;
        HashNode.unlink(table, node.hash & (table.length - 1), node);
        size--;
        return node.value;
    }

    public void clear() {
        for (int bucket = 0; bucket < table.length; bucket++) table[bucket] = null;
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return entriesOf(this);
    }

    /** The entries, with all changes going through the map that guards this one. */
    public Set<Map.Entry<K, V>> entriesOf(Map<K, V> guard) {
        return new EntryView<K, V>(guard) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Entries<K, V>(guard, table); }
        };
    }

    private static int hash(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private HashNode<K, V> find(Object key) {
        int hash = hash(key);
        HashNode<K, V> node = table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && key.equals(node.key))) node = node.next;
        return node;
    }

    // Iterators may still walk the old chains, so those stay whole: a chain's tail is shared, and the rest is copied.
    private void grow() {
        int half = table.length;
        HashNode<K, V>[] grown = new HashNode[2 * half];
        for (HashNode<K, V> head : table) {
            if (head == null) continue;
            HashNode<K, V> tail = head;
            for (HashNode<K, V> node = head; node != null; node = node.next) {
                if (((node.hash ^ tail.hash) & half) != 0) tail = node;
            }
            grown[tail.hash & (2 * half - 1)] = tail;
            for (HashNode<K, V> node = head; node != tail; node = node.next) {
                int bucket = node.hash & (2 * half - 1);
                grown[bucket] = new HashNode<K, V>(node.hash, node.key, node.value, grown[bucket]);
            }
        }
        table = grown;
    }

    private static final class Entries<K, V> implements Iterator<Map.Entry<K, V>> {
        private final Map<K, V> map;
        private final HashNode<K, V>[] walked;
        private int bucket;
        private HashNode<K, V> ahead;
        private K returned;

        Entries(Map<K, V> map, HashNode<K, V>[] walked) {
            this.map = map;
            this.walked = walked;
            advance(null);
        }

        private void advance(HashNode<K, V> successor) {
            ahead = successor;
            while (ahead == null && bucket < walked.length) ahead = walked[bucket++];
        }

        public boolean hasNext() {
            return ahead != null;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            HashNode<K, V> node = ahead;
            advance(node.next);
            returned = node.key;
            return new Mapping<K, V>(node.key, node.value) {
                public V setValue(V next) {
                    map.put(getKey(), next);
                    return super.setValue(next);
                }
            };
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            map.remove(returned);
            returned = null;
        }
    }
}
