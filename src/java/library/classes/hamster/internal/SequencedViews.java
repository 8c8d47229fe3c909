package hamster.internal;

import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Map;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.SequencedSet;

/** The keys, values and entries of a map that has an order. */
public final class SequencedViews {
    private SequencedViews() {}

    /** A copy of it, or null. */
    public static <K, V> Map.Entry<K, V> firstEntry(Map<K, V> map, boolean removing) {
        Iterator<Map.Entry<K, V>> each = map.entrySet().iterator();
        if (!each.hasNext()) return null;
        Map.Entry<K, V> first = each.next();
        Map.Entry<K, V> copy = new AbstractMap.SimpleImmutableEntry<K, V>(first.getKey(), first.getValue());
        if (removing) each.remove();
        return copy;
    }

    public static final class Keys<K> extends KeyView<K> implements SequencedSet<K> {
        private final SequencedMap<K, ?> ordered;

        public Keys(SequencedMap<K, ?> map) {
            super(map);
            ordered = map;
        }

        public SequencedSet<K> reversed() { return new Keys<K>(ordered.reversed()); }
    }

    public static final class Values<V> extends ValueView<V> implements SequencedCollection<V> {
        private final SequencedMap<?, V> ordered;

        public Values(SequencedMap<?, V> map) {
            super(map);
            ordered = map;
        }

        public SequencedCollection<V> reversed() { return new Values<V>(ordered.reversed()); }
    }

    public static final class Entries<K, V> extends EntryView<K, V> implements SequencedSet<Map.Entry<K, V>> {
        private final SequencedMap<K, V> ordered;

        public Entries(SequencedMap<K, V> map) {
            super(map);
            ordered = map;
        }

        public Iterator<Map.Entry<K, V>> iterator() { return ordered.entrySet().iterator(); }
        public SequencedSet<Map.Entry<K, V>> reversed() { return new Entries<K, V>(ordered.reversed()); }
    }
}
