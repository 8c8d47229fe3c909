package hamster.internal;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;

/** The values of a map, as a collection that writes through. */
public class ValueView<V> extends AbstractCollection<V> {
    private final Map<?, V> map;

    public ValueView(Map<?, V> map) {
        this.map = map;
    }

    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public Iterator<V> iterator() { return new Walk$<V>(map.entrySet().iterator()); }

    private static final class Walk$<V> implements Iterator<V> {
        private final Iterator entries;

        Walk$(Iterator entries) {
            this.entries = entries;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public V next() { return ((Map.Entry<?, V>) entries.next()).getValue(); }
        public void remove() { entries.remove(); }
    }
}
