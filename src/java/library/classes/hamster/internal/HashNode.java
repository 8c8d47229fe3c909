package hamster.internal;

/** An entry in the chain of a hash table's bucket. */
public class HashNode<K, V> extends Mapping<K, V> {
    final int hash;
    HashNode<K, V> next;

    public HashNode(int hash, K key, V value, HashNode<K, V> next) {
        super(key, value);
        this.hash = hash;
        this.next = next;
    }

    /** The least power of two that holds this many buckets. */
    public static int tableLength(int buckets) {
        int length = 1;
        while (length < buckets && length < 1 << 30) length *= 2;
        return length;
    }

    /** The buckets with which a table takes this many entries without growing. */
    public static int capacityFor(int entries) {
        if (entries < 0) throw new IllegalArgumentException("Negative number of mappings: " + entries);
        return (int) Math.ceil(entries / 0.75);
    }

    /** Takes a node out of its chain. It keeps its successor, for iterators that stand on it. */
    public static <K, V> void unlink(HashNode<K, V>[] table, int bucket, HashNode<K, V> node) {
        if (table[bucket] == node) table[bucket] = node.next;
        for (HashNode<K, V> before = table[bucket]; before != null; before = before.next) {
            if (before.next == node) before.next = node.next;
        }
    }
}
