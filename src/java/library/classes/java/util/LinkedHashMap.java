package java.util;

import hamster.internal.EntryView;
import hamster.internal.HashNode;
import hamster.internal.Later;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private static final class Link$<K, V> extends HashNode<K, V> {
        Link$<K, V> older;
        Link$<K, V> newer;

        Link$(int hash, K key, V value, HashNode<K, V> next) {
            super(hash, key, value, next);
        }
    }

    private Link$<K, V> oldest;
    private Link$<K, V> newest;
    private boolean ordersByAccess;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean ordersByAccess) {
        super(capacity, loadFactor);
        this.ordersByAccess = ordersByAccess;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> others) {
        super(others);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        return getOrDefault(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        HashNode<K, V> node = find$(key);
        if (node == null) return fallback;
        used$(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        oldest = newest = null;
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<K, V>(HashNode.capacityFor(mappings));
    }

    @Later
    public V putFirst(K key, V value) {
        V old = put(key, value);
        Link$<K, V> link = (Link$<K, V>) find$(key);
        if (link == null || link == oldest) return old;
        detach$(link);
        link.older = null;
        link.newer = oldest;
        oldest.older = link;
        oldest = link;
        return old;
    }

    @Later
    public V putLast(K key, V value) {
        V old = put(key, value);
        Link$<K, V> link = (Link$<K, V>) find$(key);
        if (link == null) return old;
        detach$(link);
        append$(link);
        return old;
    }

    @Later
    public SequencedMap<K, V> reversed() {
        return new Reversed$<K, V>(this);
    }

    HashNode<K, V> newNode$(int hash, K key, V value, HashNode<K, V> next) {
        append$(new Link$<K, V>(hash, key, value, next));
        return newest;
    }

    void used$(HashNode<K, V> node) {
        if (!ordersByAccess || node == newest) return;
        detach$((Link$<K, V>) node);
        append$((Link$<K, V>) node);
        ((HashMap<K, V>) this).modCount++;
    }

    void added$() {
        if (removeEldestEntry(oldest)) delete$(oldest);
    }

    void delete$(HashNode<K, V> node) {
        super.delete$(node);
        detach$((Link$<K, V>) node);
    }

    HashNode<K, V> after$(HashNode<K, V> node) {
        return node == null ? oldest : ((Link$<K, V>) node).newer;
    }

    private Iterator<Map.Entry<K, V>> backwards$() {
        return new Entries$<K, V>(this, newest) {
            HashNode<K, V> following(HashNode<K, V> node) { return ((Link$<K, V>) node).older; }
        };
    }

    void forget$() {
        super.forget$();
        oldest = newest = null;
    }

    private void append$(Link$<K, V> link) {
        link.older = newest;
        link.newer = null;
        if (newest == null) oldest = link;
        else newest.newer = link;
        newest = link;
    }

    private void detach$(Link$<K, V> link) {
        if (link.older == null) oldest = link.newer;
        else link.older.newer = link.newer;
        if (link.newer == null) newest = link.older;
        else link.newer.older = link.older;
    }

    private static final class Reversed$<K, V> extends AbstractMap<K, V> implements SequencedMap<K, V> {
        private final LinkedHashMap<K, V> forwards;

        Reversed$(LinkedHashMap<K, V> forwards) {
            this.forwards = forwards;
        }

        public int size() { return forwards.size(); }
        public boolean containsKey(Object key) { return forwards.containsKey(key); }
        public V get(Object key) { return forwards.get(key); }
        public V put(K key, V value) { return forwards.put(key, value); }
        public V putFirst(K key, V value) { return forwards.putLast(key, value); }
        public V putLast(K key, V value) { return forwards.putFirst(key, value); }
        public V remove(Object key) { return forwards.remove(key); }
        public void clear() { forwards.clear(); }
        public SequencedMap<K, V> reversed() { return forwards; }

        public Set<Map.Entry<K, V>> entrySet() {
            return new EntryView<K, V>(this) {
                public Iterator<Map.Entry<K, V>> iterator() { return forwards.backwards$(); }
            };
        }
    }
}
