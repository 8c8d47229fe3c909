package java.util;

import hamster.internal.Later;
import hamster.internal.SequencedViews;

public interface SequencedMap<K, V> extends Map<K, V> {
    @Later SequencedMap<K, V> reversed();

    @Later default Map.Entry<K, V> firstEntry() { return SequencedViews.firstEntry(this, false); }
    @Later default Map.Entry<K, V> lastEntry() { return SequencedViews.firstEntry(reversed(), false); }
    @Later default Map.Entry<K, V> pollFirstEntry() { return SequencedViews.firstEntry(this, true); }
    @Later default Map.Entry<K, V> pollLastEntry() { return SequencedViews.firstEntry(reversed(), true); }
    @Later default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }
    @Later default V putLast(K key, V value) { throw new UnsupportedOperationException(); }
    @Later default SequencedSet<K> sequencedKeySet() { return new SequencedViews.Keys<K>(this); }
    @Later default SequencedCollection<V> sequencedValues() { return new SequencedViews.Values<V>(this); }
    @Later default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() { return new SequencedViews.Entries<K, V>(this); }
}
