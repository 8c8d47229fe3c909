package hamster.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** What Map.of gives. The JDK's order changes from run to run; this one is the order given. */
public final class ImmutableMap<K, V> extends ReadOnlyMap<K, V> {
    public ImmutableMap(Object... keysAndValues) {
        super(new LinkedHashMap<K, V>());
        for (int index = 0; index < keysAndValues.length; index += 2) {
            include((K) keysAndValues[index], (V) keysAndValues[index + 1]);
        }
    }

    public static <K, V> Map<K, V> ofEntries(Object[] entries) {
        ImmutableMap<K, V> map = new ImmutableMap<K, V>();
        for (Object each : entries) {
            Map.Entry<K, V> entry = (Map.Entry<K, V>) each;
            map.include(entry.getKey(), entry.getValue());
        }
        return map;
    }

    public boolean containsKey(Object key) { return get(key) != null; }
    public V get(Object key) { return shown.get(Objects.requireNonNull(key)); }

    private void include(K key, V value) {
        if (containsKey(key)) throw new IllegalArgumentException("duplicate key: " + key);
        shown.put(key, Objects.requireNonNull(value));
    }
}
