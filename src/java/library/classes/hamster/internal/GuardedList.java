package hamster.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.function.UnaryOperator;

public class GuardedList<E> extends GuardedCollection<E> implements List<E> {
    private final List<E> list;

    public GuardedList(List<E> list, Object guard) {
        super(list, guard);
        this.list = list;
    }

    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return list.listIterator(index); }
    public E get(int index) { synchronized (guard) { return list.get(index); } }
    public E set(int index, E element) { synchronized (guard) { return list.set(index, element); } }
    public void add(int index, E element) { synchronized (guard) { list.add(index, element); } }

    public boolean addAll(int index, Collection<? extends E> others) {
        synchronized (guard) { return list.addAll(index, others); }
    }

    public E remove(int index) { synchronized (guard) { return list.remove(index); } }
    public int indexOf(Object object) { synchronized (guard) { return list.indexOf(object); } }
    public int lastIndexOf(Object object) { synchronized (guard) { return list.lastIndexOf(object); } }

    public List<E> subList(int from, int to) {
        synchronized (guard) { return new GuardedList<E>(list.subList(from, to), guard); }
    }

    public void replaceAll(UnaryOperator<E> operator) { synchronized (guard) { list.replaceAll(operator); } }
    public void sort(Comparator<? super E> order) { synchronized (guard) { list.sort(order); } }
    public boolean equals(Object other) { synchronized (guard) { return list.equals(other); } }
    public int hashCode() { synchronized (guard) { return list.hashCode(); } }
}
