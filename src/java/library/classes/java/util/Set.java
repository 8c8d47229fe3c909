package java.util;

import hamster.internal.ImmutableSet;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E only) {
        return new ImmutableSet<E>(new Object[] {only});
    }

    static <E> Set<E> of(E... elements) {
        return new ImmutableSet<E>(elements);
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return new ImmutableSet<E>(new LinkedHashSet<E>(elements).toArray());
    }
}
