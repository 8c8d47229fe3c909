package java.util;

import hamster.internal.EntryView;
import hamster.internal.HashNode;
import hamster.internal.KeyView;
import hamster.internal.ValueView;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Chains new keys in front and iterates from the last bucket to the first, as the JDK's does. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private HashNode<K, V>[] table;
    private final float loadFactor;
    private int size;
    private int modCount;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        table = new HashNode[capacity == 0 ? 1 : capacity];
        this.loadFactor = loadFactor;
    }

    public Hashtable(Map<? extends K, ? extends V> others) {
        this(others.size() < 6 ? 11 : 2 * others.size());
        putAll(others);
    }

    public synchronized int size() { return size; }
    public synchronized boolean isEmpty() { return size == 0; }
    public synchronized boolean containsKey(Object key) { return find$(key) != null; }
    public synchronized boolean contains(Object value) { return values().contains(Objects.requireNonNull(value)); }
    public boolean containsValue(Object value) { return contains(value); }
    public Set<K> keySet() { return new KeyView<K>(this); }
    public Collection<V> values() { return new ValueView<V>(this); }
    public synchronized Enumeration<K> keys() { return Collections.enumeration(new ArrayList<K>(keySet())); }
    public synchronized Enumeration<V> elements() { return Collections.enumeration(new ArrayList<V>(values())); }
    public synchronized V putIfAbsent(K key, V value) { return Map.super.putIfAbsent(key, value); }
    public synchronized boolean remove(Object key, Object value) { return Map.super.remove(key, value); }
    public synchronized V replace(K key, V value) { return Map.super.replace(key, value); }
    public synchronized boolean replace(K key, V expected, V value) { return Map.super.replace(key, expected, value); }

    public synchronized boolean equals(Object other) {
        return other instanceof Map && EntryView.equal(this, (Map<?, ?>) other);
    }

    public synchronized int hashCode() { return entrySet().hashCode(); }
    public synchronized String toString() { return EntryView.describe(this); }

    public synchronized V get(Object key) {
        HashNode<K, V> node = find$(key);
        return node == null ? null : node.value;
    }

    public synchronized V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        HashNode<K, V> node = find$(key);
        if (node != null) return node.setValue(value);
        if (size >= (int) (table.length * loadFactor)) rehash();
        chain$(new HashNode<K, V>(key.hashCode() & 0x7fffffff, key, value, null));
        size++;
        modCount++;
        return null;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized V remove(Object key) {
        HashNode<K, V> node = find$(key);
        if (node == null) return null;
        HashNode.unlink(table, node.hash % table.length, node);
        size--;
        modCount++;
        return node.value;
    }

    public synchronized void clear() {
        table = new HashNode[table.length];
        size = 0;
        modCount++;
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return Map.super.computeIfAbsent(key, function);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Map.super.computeIfPresent(key, function);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Map.super.compute(key, function);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return Map.super.merge(key, value, function);
    }

    /** Unlike the iterators, this goes from the first bucket to the last. */
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        int expectedModCount = modCount;
        for (HashNode<K, V> node : table) {
            for (; node != null; node = node.next) {
                action.accept(node.key, node.value);
                if (modCount != expectedModCount) throw new ConcurrentModificationException();
            }
        }
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntryView<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Entries$(); }
        };
    }

    public synchronized Object clone() {
        Hashtable<K, V> copy = new Hashtable<K, V>(table.length, loadFactor);
        Object[] entries = entrySet().toArray();
        for (int index = entries.length - 1; index >= 0; index--) {
            HashNode<K, V> node = (HashNode<K, V>) entries[index];
            copy.put(node.key, node.value);
        }
        return copy;
    }

    protected void rehash() {
        Object[] entries = entrySet().toArray();
        table = new HashNode[2 * table.length + 1];
        for (Object entry : entries) chain$((HashNode<K, V>) entry);
    }

    private void chain$(HashNode<K, V> node) {
        node.next = table[node.hash % table.length];
        table[node.hash % table.length] = node;
    }

    private HashNode<K, V> find$(Object key) {
        int hash = key.hashCode() & 0x7fffffff;
        HashNode<K, V> node = table[hash % table.length];
        while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
        return node;
    }

    private final class Entries$ implements Iterator<Map.Entry<K, V>> {
        private int bucket = table.length;
        private HashNode<K, V> ahead;
        private HashNode<K, V> returned;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            while (ahead == null && bucket > 0) ahead = table[--bucket];
            return ahead != null;
        }

        public Map.Entry<K, V> next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
            returned = ahead;
            ahead = ahead.next;
            return returned;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException("Hashtable Enumerator");
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            Hashtable.this.remove(returned.key);
            returned = null;
            expectedModCount = modCount;
        }
    }
}
