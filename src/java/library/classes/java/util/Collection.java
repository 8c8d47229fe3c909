package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object object);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean remove(Object object);
    boolean containsAll(Collection<?> others);
    boolean addAll(Collection<? extends E> others);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();

    default Stream<E> stream() {
        return Stream.over$(this);
    }

    default Stream<E> parallelStream() {
        return stream();
    }

    default <T> T[] toArray(IntFunction<T[]> generator) {
        return toArray(generator.apply(0));
    }

    default boolean removeIf(Predicate<? super E> filter) {
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext(); ) {
            if (filter.test(each.next())) {
                each.remove();
                changed = true;
            }
        }
        return changed;
    }
}
