package java.util;

import hamster.internal.ImmutableList;
import hamster.internal.Later;
import hamster.internal.ReversedList;
import hamster.internal.Sorting;
import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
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

    @Later default void addFirst(E element) { add(0, element); }
    @Later default void addLast(E element) { add(element); }
    @Later default E getFirst() { return get(Math.min(0, lastIndex$())); }
    @Later default E getLast() { return get(lastIndex$()); }
    @Later default E removeFirst() { return remove(Math.min(0, lastIndex$())); }
    @Later default E removeLast() { return remove(lastIndex$()); }
    @Later default List<E> reversed() { return new ReversedList<E>(this); }

    private int lastIndex$() {
        if (isEmpty()) throw new NoSuchElementException();
        return size() - 1;
    }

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
        return new ImmutableList<E>(elements.clone());
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return new ImmutableList<E>(elements.toArray());
    }
}
