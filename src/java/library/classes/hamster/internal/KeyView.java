package hamster.internal;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;

/** The keys of a map, as a set that writes through. */
public class KeyView<K> extends AbstractSet<K> {
    private final Map<K, ?> map;

    public KeyView(Map<K, ?> map) {
        this.map = map;
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public void clear() { map.clear(); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public Iterator<K> iterator() { return new Walk$<K>(map.entrySet().iterator()); }

    public boolean remove(Object key) {
        boolean present = map.containsKey(key);
        if (present) map.remove(key);
        return present;
    }

    private static final class Walk$<K> implements Iterator<K> {
        private final Iterator entries;

        Walk$(Iterator entries) {
            this.entries = entries;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public K next() { return ((Map.Entry<K, ?>) entries.next()).getKey(); }
        public void remove() { entries.remove(); }
    }
}
