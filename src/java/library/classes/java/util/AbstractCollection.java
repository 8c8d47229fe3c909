package java.util;

import hamster.internal.Host;
import hamster.internal.NativeArrays;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object object) {
        for (Object element : this) {
            if (object == null ? element == null : object.equals(element)) return true;
        }
        return false;
    }

    public Object[] toArray() {
        // A concurrent collection can yield more or fewer elements than its size promised.
        Object[] array = new Object[size()];
        int count = 0;
        for (Object element : this) {
            if (count == array.length) array = NativeArrays.resized(array, 2 * count + 1);
            array[count++] = element;
        }
        return count == array.length ? array : NativeArrays.resized(array, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) array = Host.newArrayLike(array, elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        if (array.length > elements.length) array[elements.length] = null;
        return array;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object object) {
        for (Iterator<E> each = iterator(); each.hasNext(); ) {
            Object element = each.next();
            if (object == null ? element == null : object.equals(element)) {
                each.remove();
                return true;
            }
        }
        return false;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object other : others) {
            if (!contains(other)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E other : others) changed |= add(other);
        return changed;
    }

    public boolean removeAll(Collection<?> others) {
        Objects.requireNonNull(others);
        return removeIf(element -> others.contains(element));
    }

    public boolean retainAll(Collection<?> others) {
        Objects.requireNonNull(others);
        return removeIf(element -> !others.contains(element));
    }

    public void clear() {
        for (Iterator<E> each = iterator(); each.hasNext(); each.remove()) each.next();
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (Object element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : String.valueOf(element));
            separator = ", ";
        }
        return text.append("]").toString();
    }
}
