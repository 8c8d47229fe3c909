package hamster.internal;

import java.util.Map;
import java.util.Objects;

/** A key with its value: the base of every map's entries. */
public class Mapping<K, V> implements Map.Entry<K, V> {
    K key;
    V value;

    public Mapping(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }
    public V getValue() { return value; }
    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }

    public V setValue(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public boolean equals(Object other) {
        if (!(other instanceof Map.Entry)) return false;
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
        return Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
    }
}
