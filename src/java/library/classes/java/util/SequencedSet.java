package java.util;

import hamster.internal.Later;

public interface SequencedSet<E> extends SequencedCollection<E>, Set<E> {
    @Later SequencedSet<E> reversed();
}
