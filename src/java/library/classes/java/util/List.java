package java.util;

import hamster.internal.ImmutableList;
import hamster.internal.Sorting;
import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> others);
    E remove(int index);
    int indexOf(Object object);
    int lastIndexOf(Object object);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) each.set(operator.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        Sorting.sort(sorted, 0, sorted.length, order);
        ListIterator<E> each = listIterator();
        for (Object element : sorted) {
            each.next();
            each.set((E) element);
        }
    }

    // The overload for one element keeps an array of primitives and a null from being taken as all the elements.
    static <E> List<E> of(E only) {
        return new ImmutableList<E>(new Object[] {only});
    }

    static <E> List<E> of(E... elements) {
        return new ImmutableList<E>(elements);
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return new ImmutableList<E>(elements.toArray());
    }
}
