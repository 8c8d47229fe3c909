package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return super.removeAll(others);
        boolean changed = false;
        for (Object other : others) changed |= remove(other);
        return changed;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException foreignElement) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (Object element : this) hash += element == null ? 0 : element.hashCode();
        return hash;
    }
}
