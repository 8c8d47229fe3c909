package hamster.internal;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Predicate;

/** A view that refuses every change, even one that would change nothing. */
public class ReadOnlyCollection<E> extends AbstractCollection<E> {
    final Collection<E> shown;

    public ReadOnlyCollection(Collection<? extends E> shown) {
        this.shown = (Collection<E>) Objects.requireNonNull(shown);
    }

    public int size() { return shown.size(); }
    public boolean contains(Object object) { return shown.contains(object); }
    public String toString() { return shown.toString(); }
    public boolean remove(Object object) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }

    public Iterator<E> iterator() {
        Iterator<E> each = shown.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasNext(); }
            public E next() { return each.next(); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }
}
