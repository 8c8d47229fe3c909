package java.util;

import hamster.internal.EntryView;
import hamster.internal.HashNode;
import hamster.internal.Keys;
import hamster.internal.PlainKey;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Grows when the JDK's does and chains as it does, since programs see both in the order of iteration. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private HashNode<K, V>[] table;
    /** The size beyond which the table grows; before there is a table, its first length or 0. */
    private int threshold;
    private float loadFactor = 0.75f;
    private int size;
    private int modCount;

    public HashMap() {}

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = HashNode.tableLength(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> others) {
        storeAll$(others);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        return new HashMap<K, V>(HashNode.capacityFor(mappings));
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find$(key) != null; }
    public V put(K key, V value) { return store$(key, value, true); }
    public V putIfAbsent(K key, V value) { return store$(key, value, false); }
    public void putAll(Map<? extends K, ? extends V> others) { storeAll$(others); }

    public V get(Object key) {
        HashNode<K, V> node = find$(key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        HashNode<K, V> node = find$(key);
        return node == null ? fallback : node.value;
    }

    public V remove(Object key) {
        HashNode<K, V> node = find$(key);
        if (node == null) return null;
        delete$(node);
        return node.value;
    }

    public void clear() {
        modCount++;
        if (size > 0) table = new HashNode[table.length];
        size = 0;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        HashNode<K, V> node = prepare$(key);
        if (node != null && node.value != null) {
            used$(node);
            return node.value;
        }
        int expectedModCount = modCount;
        V value = function.apply(key);
        return settle$(value == null ? null : node, key, value, expectedModCount);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        HashNode<K, V> node = prepare$(key);
        int expectedModCount = modCount;
        return settle$(node, key, function.apply(key, node == null ? null : node.value), expectedModCount);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        HashNode<K, V> node = prepare$(key);
        int expectedModCount = modCount;
        if (node != null && node.value != null) value = function.apply(node.value, value);
        return settle$(node, key, value, expectedModCount);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expectedModCount = modCount;
        for (HashNode<K, V> node = after$(null); node != null; node = after$(node)) action.accept(node.key, node.value);
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntryView<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Entries$<K, V>(HashMap.this, after$(null)); }
        };
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.forget$();
            copy.storeAll$(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    // LinkedHashMap keeps its own order by overriding the next six methods.
    HashNode<K, V> newNode$(int hash, K key, V value, HashNode<K, V> next) {
        return new HashNode<K, V>(hash, key, value, next);
    }

    void used$(HashNode<K, V> node) {}

    void added$() {}

    void delete$(HashNode<K, V> node) {
        HashNode.unlink(table, node.hash & (table.length - 1), node);
        size--;
        modCount++;
    }

    /** The next node in the order of iteration; after null, the first. */
    HashNode<K, V> after$(HashNode<K, V> node) {
        if (node != null && node.next != null) return node.next;
        if (size == 0) return null;
        HashNode<K, V>[] table = this.table;
        for (int bucket = node == null ? 0 : (node.hash & (table.length - 1)) + 1; bucket < table.length; bucket++) {
            if (table[bucket] != null) return table[bucket];
        }
        return null;
    }

    void forget$() {
        table = null;
        threshold = size = 0;
    }

    final HashNode<K, V> find$(Object key) {
        HashNode<K, V>[] table = this.table;
        // The search of schedules does not see what `Keys` reads. It sees a race with `put` by the size.
        if (size == 0 || table == null) return null;
        if (key instanceof PlainKey) {
            Object found = Keys.inTable(table, key);
            if (found != table) return (HashNode<K, V>) found;
        }
        return walkChain$(table, key);
    }

    private HashNode<K, V> walkChain$(HashNode<K, V>[] table, Object key) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        HashNode<K, V> node = table[hash & (table.length - 1)];
        for (; node != null; node = node.next) {
            if (node.hash != hash) continue;
            Object other = node.key;
            if (other == key || key != null && key.equals(other)) break;
        }
        return node;
    }

    private V store$(K key, V value, boolean overwriting) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        if (table == null) grow$();
        HashNode<K, V>[] table = this.table;
        int bucket = hash & (table.length - 1);
        int chained = 0;
        HashNode<K, V> last = null;
        for (HashNode<K, V> node = table[bucket]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                V old = node.value;
                if (overwriting || old == null) node.value = value;
                used$(node);
                return old;
            }
            last = node;
            chained++;
        }
        if (last == null) table[bucket] = newNode$(hash, key, value, null);
        else last.next = newNode$(hash, key, value, null);
        if (chained >= 8 && table.length < 64) grow$();
        modCount++;
        if (++size > threshold) grow$();
        added$();
        return null;
    }

    private void storeAll$(Map<? extends K, ? extends V> others) {
        int count = others.size();
        if (table != null) {
            while (count > threshold) grow$();
        } else if (count > 0 && (int) (count / loadFactor + 1) > threshold) {
            threshold = HashNode.tableLength((int) (count / loadFactor + 1));
        }
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) {
            store$(entry.getKey(), entry.getValue(), true);
        }
    }

    // The computing methods grow the table beforehand and chain a new node in front, unlike put.
    private HashNode<K, V> prepare$(K key) {
        if (table == null || size > threshold) grow$();
        return find$(key);
    }

    private V settle$(HashNode<K, V> node, K key, V value, int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
        if (node == null) {
            if (value != null) chainInFront$(key, value);
        } else if (value == null) {
            delete$(node);
        } else {
            node.value = value;
            used$(node);
        }
        return value;
    }

    private void chainInFront$(K key, V value) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        int bucket = hash & (table.length - 1);
        table[bucket] = newNode$(hash, key, value, table[bucket]);
        int chained = 0;
        for (HashNode<K, V> node = table[bucket]; node != null; node = node.next) chained++;
        if (chained >= 8 && table.length < 64) grow$();
        modCount++;
        size++;
        added$();
    }

    private void grow$() {
        HashNode<K, V>[] old = table;
        int half = old == null ? 0 : old.length;
        HashNode<K, V>[] grown = new HashNode[half > 0 ? 2 * half : threshold > 0 ? threshold : 16];
        for (int bucket = 0; bucket < half; bucket++) {
            HashNode<K, V> lastLow = null;
            HashNode<K, V> lastHigh = null;
            for (HashNode<K, V> node = old[bucket]; node != null; node = node.next) {
                if ((node.hash & half) == 0) {
                    lastLow = lastLow == null ? (grown[bucket] = node) : (lastLow.next = node);
                } else {
                    lastHigh = lastHigh == null ? (grown[bucket + half] = node) : (lastHigh.next = node);
                }
            }
            if (lastLow != null) lastLow.next = null;
            if (lastHigh != null) lastHigh.next = null;
        }
        threshold = half >= 16 && threshold > 0 ? 2 * threshold : (int) (grown.length * loadFactor);
        table = grown;
    }

    static class Entries$<K, V> implements Iterator<Map.Entry<K, V>> {
        private final HashMap<K, V> map;
        private HashNode<K, V> ahead;
        private HashNode<K, V> returned;
        private int expectedModCount;

        Entries$(HashMap<K, V> map, HashNode<K, V> first) {
            this.map = map;
            ahead = first;
            expectedModCount = map.modCount;
        }

        HashNode<K, V> following(HashNode<K, V> node) {
            return map.after$(node);
        }

        public boolean hasNext() {
            return ahead != null;
        }

        public Map.Entry<K, V> next() {
            if (map.modCount != expectedModCount) throw new ConcurrentModificationException();
            HashNode<K, V> node = ahead;
            if (node == null) throw new NoSuchElementException();
            ahead = following(node);
            return returned = node;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (map.modCount != expectedModCount) throw new ConcurrentModificationException();
            map.delete$(returned);
            returned = null;
            expectedModCount = map.modCount;
        }
    }
}
