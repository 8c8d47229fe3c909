package hamster.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

public class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E>, RandomAccess {
    private final List<E> list;

    public ReadOnlyList(List<? extends E> list) {
        super(list);
        this.list = (List<E>) list;
    }

    public E get(int index) { return list.get(index); }
    public int indexOf(Object object) { return list.indexOf(object); }
    public int lastIndexOf(Object object) { return list.lastIndexOf(object); }
    public List<E> subList(int from, int to) { return new ReadOnlyList<E>(list.subList(from, to)); }
    public boolean equals(Object other) { return other == this || list.equals(other); }
    public int hashCode() { return list.hashCode(); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public E removeFirst() { throw new UnsupportedOperationException(); }
    public E removeLast() { throw new UnsupportedOperationException(); }
    public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    public ListIterator<E> listIterator(int index) {
        ListIterator<E> each = list.listIterator(index);
        return new ListIterator<E>() {
            public boolean hasNext() { return each.hasNext(); }
            public E next() { return each.next(); }
            public boolean hasPrevious() { return each.hasPrevious(); }
            public E previous() { return each.previous(); }
            public int nextIndex() { return each.nextIndex(); }
            public int previousIndex() { return each.previousIndex(); }
            public void remove() { throw new UnsupportedOperationException(); }
            public void set(E element) { throw new UnsupportedOperationException(); }
            public void add(E element) { throw new UnsupportedOperationException(); }
        };
    }
}
