package hamster.internal;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    final Map<K, V> shown;

    public ReadOnlyMap(Map<? extends K, ? extends V> shown) {
        this.shown = (Map<K, V>) Objects.requireNonNull(shown);
    }

    public int size() { return shown.size(); }
    public boolean containsKey(Object key) { return shown.containsKey(key); }
    public V get(Object key) { return shown.get(key); }
    public Set<K> keySet() { return new ReadOnlySet<K>(shown.keySet()); }
    public Collection<V> values() { return new ReadOnlyCollection<V>(shown.values()); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
    public void putAll(Map<? extends K, ? extends V> others) { throw new UnsupportedOperationException(); }
    public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new ReadOnlySet<Map.Entry<K, V>>(shown.entrySet()) {
            public Iterator<Map.Entry<K, V>> iterator() {
                Iterator<Map.Entry<K, V>> each = super.iterator();
                return new Iterator<Map.Entry<K, V>>() {
                    public boolean hasNext() { return each.hasNext(); }
                    public Map.Entry<K, V> next() { return new AbstractMap.SimpleImmutableEntry<K, V>(each.next()); }
                    public void remove() { each.remove(); }
                };
            }
        };
    }
}
