package hamster.internal;

import java.util.AbstractSet;
import java.util.Map;
import java.util.Objects;

/** The entries of a map, as a set that writes through. */
public abstract class EntryView<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    public EntryView(Map<K, V> map) {
        this.map = map;
    }

    public int size() { return map.size(); }
    public void clear() { map.clear(); }

    public boolean contains(Object object) {
        return object instanceof Map.Entry && holds(map, (Map.Entry<?, ?>) object);
    }

    public boolean remove(Object object) {
        if (!contains(object)) return false;
        map.remove(((Map.Entry<?, ?>) object).getKey());
        return true;
    }

    private static boolean holds(Map<?, ?> map, Map.Entry<?, ?> entry) {
        Object value = map.get(entry.getKey());
        return Objects.equals(entry.getValue(), value) && (value != null || map.containsKey(entry.getKey()));
    }

    public static boolean equal(Map<?, ?> map, Map<?, ?> other) {
        if (map.size() != other.size()) return false;
        try {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (!holds(other, entry)) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreignKey) {
            return false;
        }
    }

    public static String describe(Map<?, ?> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            text.append(separator).append(show(entry.getKey(), map)).append("=").append(show(entry.getValue(), map));
            separator = ", ";
        }
        return text.append("}").toString();
    }

    private static String show(Object part, Object map) {
        return part == map ? "(this Map)" : String.valueOf(part);
    }
}
