package java.util;

import hamster.internal.Later;

public interface SequencedCollection<E> extends Collection<E> {
    @Later SequencedCollection<E> reversed();

    @Later default void addFirst(E element) { throw new UnsupportedOperationException(); }
    @Later default void addLast(E element) { throw new UnsupportedOperationException(); }
    @Later default E getFirst() { return iterator().next(); }
    @Later default E getLast() { return reversed().iterator().next(); }
    @Later default E removeLast() { return reversed().removeFirst(); }

    @Later
    default E removeFirst() {
        Iterator<E> each = iterator();
        E first = each.next();
        each.remove();
        return first;
    }
}
