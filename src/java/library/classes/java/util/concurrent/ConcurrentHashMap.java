package java.util.concurrent;

import hamster.internal.ConcurrentTable;
import hamster.internal.GuardedMap;
import hamster.internal.KeyView;
import hamster.internal.ValueView;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

public class ConcurrentHashMap<K, V> extends GuardedMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private final ConcurrentTable<K, V> table;

    public ConcurrentHashMap() {
        this(11);
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        this(true, new ConcurrentTable<K, V>((int) (1.0 + Math.max(capacity, writers) / loadFactor)));
        if (!(loadFactor > 0) || capacity < 0 || writers <= 0) throw new IllegalArgumentException();
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> others) {
        this();
        putAll(others);
    }

    private ConcurrentHashMap(boolean own, ConcurrentTable<K, V> table) {
        super(table);
        this.table = table;
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(Boolean.TRUE);
    }

    public KeySetView<K, V> keySet() { return new KeySetView<K, V>(this, null); }
    public KeySetView<K, V> keySet(V filler) { return new KeySetView<K, V>(this, Objects.requireNonNull(filler)); }
    public Collection<V> values() { return new ValueView<V>(this); }
    public Set<Map.Entry<K, V>> entrySet() { return table.entriesOf(this); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }
    public boolean contains(Object value) { return containsValue(value); }
    public long mappingCount() { return size(); }
    public void forEach(BiConsumer<? super K, ? super V> action) { table.forEach(action); }

    public static class KeySetView<K, V> extends KeyView<K> {
        private final ConcurrentHashMap<K, V> owner;
        private final V filler;

        KeySetView(ConcurrentHashMap<K, V> owner, V filler) {
            super(owner);
            this.owner = owner;
            this.filler = filler;
        }

        public boolean remove(Object key) {
            return owner.remove(key) != null;
        }

        public boolean add(K key) {
            if (filler == null) throw new UnsupportedOperationException();
            return owner.putIfAbsent(key, filler) == null;
        }
    }
}
