package java.util;

import hamster.internal.EntryView;
import hamster.internal.Mapping;
import hamster.internal.NativeArrays;
import java.io.Serializable;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    /** By ordinal. It grows on demand, since the enum may still be creating its constants. */
    private Mapping<K, V>[] slots = new Mapping[0];
    private Class<K> keyType;
    private int size;

    public EnumMap(Class<K> keyType) {
        this.keyType = Objects.requireNonNull(keyType);
    }

    public EnumMap(Map<K, ? extends V> others) {
        if (others instanceof EnumMap) keyType = ((EnumMap<K, ?>) others).keyType;
        else if (others.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        else keyType = others.keySet().iterator().next().getDeclaringClass();
        putAll(others);
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find$(key) != null; }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    public V get(Object key) {
        Mapping<K, V> entry = find$(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        int slot = key.ordinal();
        if (!keyType.isInstance(key)) throw new ClassCastException(key.getClass() + " != " + keyType);
        if (slot >= slots.length) slots = (Mapping<K, V>[]) NativeArrays.resized(slots, 2 * slot + 8);
        if (slots[slot] != null) return slots[slot].setValue(value);
        slots[slot] = new Mapping<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Mapping<K, V> entry = find$(key);
        if (entry == null) return null;
        slots[entry.key.ordinal()] = null;
        size--;
        return entry.value;
    }

    public void clear() {
        slots = new Mapping[0];
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntryView<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() { return new Entries$(); }
        };
    }

    private Mapping<K, V> find$(Object key) {
        if (!(key instanceof Enum)) return null;
        int slot = ((Enum<?>) key).ordinal();
        return slot < slots.length && slots[slot] != null && slots[slot].key == key ? slots[slot] : null;
    }

    private final class Entries$ implements Iterator<Map.Entry<K, V>> {
        private int slot;
        private Mapping<K, V> returned;

        public boolean hasNext() {
            while (slot < slots.length && slots[slot] == null) slot++;
            return slot < slots.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            return returned = slots[slot++];
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            EnumMap.this.remove(returned.key);
            returned = null;
        }
    }
}
