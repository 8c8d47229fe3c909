package hamster.internal;

import java.util.AbstractList;
import java.util.ConcurrentModificationException;
import java.util.ListIterator;
import java.util.NoSuchElementException;

/** Walks a list by index, and fails once the list's structure changes behind its back. */
public class IndexCursor<E> implements ListIterator<E> {
    final AbstractList<E> list;
    int position;
    int returned = -1;
    int expectedModCount;

    public IndexCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        expectedModCount = list.modCount;
    }

    public boolean hasNext() { return position != list.size(); }
    public boolean hasPrevious() { return position != 0; }
    public int nextIndex() { return position; }
    public int previousIndex() { return position - 1; }

    public E next() {
        checkUnchanged();
        if (position >= list.size()) throw new NoSuchElementException();
        return list.get(returned = position++);
    }

    public E previous() {
        checkUnchanged();
        if (position <= 0) throw new NoSuchElementException();
        return list.get(returned = --position);
    }

    public void remove() {
        if (returned < 0) throw new IllegalStateException();
        checkUnchanged();
        list.remove(returned);
        changed(returned);
    }

    public void set(E element) {
        if (returned < 0) throw new IllegalStateException();
        checkUnchanged();
        list.set(returned, element);
    }

    public void add(E element) {
        checkUnchanged();
        list.add(position, element);
        changed(position + 1);
    }

    private void changed(int newPosition) {
        position = newPosition;
        returned = -1;
        expectedModCount = list.modCount;
    }

    private void checkUnchanged() {
        if (list.modCount != expectedModCount) throw new ConcurrentModificationException();
    }
}
