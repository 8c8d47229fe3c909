package hamster.internal;

/** Look-ups for a key that is a PlainKey. The machine knows the fields of both kinds of node by their order. */
public final class Keys {
    private Keys() {}

    /** The key's HashNode or null; or the table itself, if the chain is too long. */
    public static native Object inTable(Object[] table, Object key);

    /** A node on the way from this one to the key, in natural order: mostly the last. */
    public static native <K, V> SearchTree.Node<K, V> inTree(SearchTree.Node<K, V> root, Object key);

    /** An index before which the range does not hold the key: mostly the key's, or the range's end. */
    public static native int inArray(Object[] array, int from, int to, Object key);

    /** Sorts the range if it is not too long and all in it are of the model's class, and tells whether it has. */
    public static native boolean sorts(Object[] array, int from, int to, Object model);
}
