package hamster.internal;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Holds its own monitor during each call, also of its views. */
public class GuardedMap<K, V> implements Map<K, V> {
    private final Map<K, V> map;

    public GuardedMap(Map<K, V> map) {
        this.map = Objects.requireNonNull(map);
    }

    public Set<K> keySet() { return new GuardedSet<K>(map.keySet(), this); }
    public Collection<V> values() { return new GuardedCollection<V>(map.values(), this); }
    public Set<Map.Entry<K, V>> entrySet() { return new GuardedSet<Map.Entry<K, V>>(map.entrySet(), this); }
    public synchronized int size() { return map.size(); }
    public synchronized boolean isEmpty() { return map.isEmpty(); }
    public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
    public synchronized boolean containsValue(Object value) { return map.containsValue(value); }
    public synchronized V get(Object key) { return map.get(key); }
    public synchronized V getOrDefault(Object key, V fallback) { return map.getOrDefault(key, fallback); }
    public synchronized V put(K key, V value) { return map.put(key, value); }
    public synchronized V putIfAbsent(K key, V value) { return map.putIfAbsent(key, value); }
    public synchronized void putAll(Map<? extends K, ? extends V> others) { map.putAll(others); }
    public synchronized V remove(Object key) { return map.remove(key); }
    public synchronized boolean remove(Object key, Object value) { return map.remove(key, value); }
    public synchronized V replace(K key, V value) { return map.replace(key, value); }
    public synchronized boolean replace(K key, V expected, V value) { return map.replace(key, expected, value); }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        map.replaceAll(function);
    }

    public synchronized void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }
    public synchronized void clear() { map.clear(); }
    public synchronized boolean equals(Object other) { return map.equals(other); }
    public synchronized int hashCode() { return map.hashCode(); }
    public synchronized String toString() { return map.toString(); }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return map.computeIfAbsent(key, function);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.computeIfPresent(key, function);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.compute(key, function);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return map.merge(key, value, function);
    }
}
