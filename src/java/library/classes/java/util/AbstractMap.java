package java.util;

import hamster.internal.EntryView;
import hamster.internal.KeyView;
import hamster.internal.Mapping;
import hamster.internal.ValueView;
import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() { return new KeyView<K>(this); }
    public Collection<V> values() { return new ValueView<V>(this); }
    public boolean containsKey(Object key) { return search$(key, false) != null; }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(value, entry.getValue())) return true;
        }
        return false;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = search$(key, false);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        V old = get(key);
        search$(key, true);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public boolean equals(Object other) {
        return other == this || other instanceof Map && EntryView.equal(this, (Map<?, ?>) other);
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return EntryView.describe(this);
    }

    private Map.Entry<K, V> search$(Object key, boolean removing) {
        for (Iterator<Map.Entry<K, V>> each = entrySet().iterator(); each.hasNext(); ) {
            Map.Entry<K, V> entry = each.next();
            if (Objects.equals(key, entry.getKey())) {
                if (removing) each.remove();
                return entry;
            }
        }
        return null;
    }

    public static class SimpleEntry<K, V> extends Mapping<K, V> implements Serializable {
        public SimpleEntry(K key, V value) { super(key, value); }
        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) { super(entry.getKey(), entry.getValue()); }
    }

    public static class SimpleImmutableEntry<K, V> extends Mapping<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
