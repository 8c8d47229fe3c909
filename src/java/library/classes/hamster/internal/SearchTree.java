package hamster.internal;

import java.util.Comparator;

/** An AVL tree: the store behind a TreeMap and all its views. `rising` picks the direction of a walk. */
public final class SearchTree<K, V> {
    public static final class Node<K, V> extends Mapping<K, V> {
        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        int height = 1;

        Node(K key, V value, Node<K, V> parent) {
            super(key, value);
            this.parent = parent;
        }
    }

    final Comparator<? super K> order;
    int size;
    int modCount;
    private Node<K, V> root;

    public SearchTree(Comparator<? super K> order) {
        this.order = order;
    }

    public int compare(Object a, Object b) {
        return order == null ? ((Comparable) a).compareTo(b) : order.compare((K) a, (K) b);
    }

    public Node<K, V> find(Object key) {
        if (key == null && order == null) throw new NullPointerException();
        Node<K, V> node = towards(key);
        while (node != null) {
            int side = compare(key, node.key);
            if (side == 0) break;
            node = side < 0 ? node.left : node.right;
        }
        return node;
    }

    /** Where the search for a key can start. */
    private Node<K, V> towards(Object key) {
        Node<K, V> top = root;
        // The search of schedules does not see what `Keys` reads. It sees a race with a change by the size.
        return order == null && size > 0 && top != null && key instanceof PlainKey ? Keys.inTree(top, key) : top;
    }

    /** The first node that a walk from the key meets. */
    public Node<K, V> nearest(Object key, boolean rising, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int side = compare(key, node.key);
            if (side == 0) return inclusive ? node : step(node, rising);
            if (side < 0 == rising) best = node;
            node = side < 0 ? node.left : node.right;
        }
        return best;
    }

    public Node<K, V> start(boolean rising) {
        return root == null ? null : outermost(root, rising);
    }

    public Node<K, V> step(Node<K, V> node, boolean rising) {
        Node<K, V> below = rising ? node.right : node.left;
        if (below != null) return outermost(below, rising);
        while (node.parent != null && (node == node.parent.right) == rising) node = node.parent;
        return node.parent;
    }

    private Node<K, V> outermost(Node<K, V> node, boolean leftwards) {
        for (Node<K, V> below = node; below != null; below = leftwards ? node.left : node.right) node = below;
        return node;
    }

    public V put(K key, V value) {
        // Even the first key must be comparable.
        if (root == null) compare(key, key);
        Node<K, V> parent = null;
        int side = 0;
        for (Node<K, V> node = towards(key); node != null; node = side < 0 ? node.left : node.right) {
            side = compare(key, node.key);
            if (side == 0) return node.setValue(value);
            parent = node;
        }
        Node<K, V> added = new Node<K, V>(key, value, parent);
        if (parent == null) root = added;
        else if (side < 0) parent.left = added;
        else parent.right = added;
        size++;
        modCount++;
        rebalanceFrom(parent);
        return null;
    }

    /** Moves nodes and never their contents, so that entries and iterators stay valid. */
    public void delete(Node<K, V> node) {
        Node<K, V> lowestChanged = node.parent;
        if (node.left == null || node.right == null) {
            replace(node, node.left == null ? node.right : node.left);
        } else {
            Node<K, V> heir = outermost(node.right, true);
            lowestChanged = heir.parent == node ? heir : heir.parent;
            replace(heir, heir.right);
            replace(node, heir);
            adopt(heir, node.left, node.right);
            heir.height = node.height;
        }
        size--;
        modCount++;
        rebalanceFrom(lowestChanged);
    }

    public void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    private void replace(Node<K, V> node, Node<K, V> substitute) {
        if (node.parent == null) root = substitute;
        else if (node.parent.left == node) node.parent.left = substitute;
        else node.parent.right = substitute;
        if (substitute != null) substitute.parent = node.parent;
    }

    private void adopt(Node<K, V> node, Node<K, V> left, Node<K, V> right) {
        node.left = left;
        node.right = right;
        if (left != null) left.parent = node;
        if (right != null) right.parent = node;
        measure(node);
    }

    /** Updates the node's height, and tells by how much its right side is the higher one. */
    private int measure(Node<K, V> node) {
        int left = node.left == null ? 0 : node.left.height;
        int right = node.right == null ? 0 : node.right.height;
        node.height = 1 + (left > right ? left : right);
        return right - left;
    }

    /** Rotates a node into its parent's place. */
    private Node<K, V> lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean fromLeft = parent.left == node;
        replace(parent, node);
        adopt(parent, fromLeft ? node.right : parent.left, fromLeft ? parent.right : node.left);
        adopt(node, fromLeft ? node.left : parent, fromLeft ? parent : node.right);
        return node;
    }

    private void rebalanceFrom(Node<K, V> node) {
        for (; node != null; node = node.parent) {
            int oldHeight = node.height;
            int tilt = measure(node);
            if (tilt > 1) node = lift(measure(node.right) < 0 ? lift(node.right.left) : node.right);
            else if (tilt < -1) node = lift(measure(node.left) > 0 ? lift(node.left.right) : node.left);
            if (node.height == oldHeight) return;
        }
    }
}
