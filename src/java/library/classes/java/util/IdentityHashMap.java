package java.util;

import hamster.internal.EntryView;
import hamster.internal.Mapping;
import java.io.Serializable;

/** The JDK's order depends on addresses; this one is the order of insertion. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Serializable {
    private static final class Identity$ {
        private final Object object;

        Identity$(Object object) {
            this.object = object;
        }

        public boolean equals(Object other) { return ((Identity$) other).object == object; }
        public int hashCode() { return System.identityHashCode(object); }
    }

    private final Map<Identity$, Map.Entry<K, V>> entries = new LinkedHashMap<Identity$, Map.Entry<K, V>>();

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {}

    public IdentityHashMap(Map<? extends K, ? extends V> others) {
        putAll(others);
    }

    public int size() { return entries.size(); }
    public void clear() { entries.clear(); }
    public boolean containsKey(Object key) { return entries.containsKey(new Identity$(key)); }
    public V get(Object key) { return value$(entries.get(new Identity$(key))); }
    public V put(K key, V value) { return value$(entries.put(new Identity$(key), new Mapping<K, V>(key, value))); }
    public V remove(Object key) { return value$(entries.remove(new Identity$(key))); }

    public boolean containsValue(Object value) {
        for (V each : values()) {
            if (each == value) return true;
        }
        return false;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntryView<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return entries.values().iterator(); }
        };
    }

    private V value$(Map.Entry<K, V> entry) {
        return entry == null ? null : entry.getValue();
    }
}
