package hamster.internal;

import java.util.Set;

public class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    public ReadOnlySet(Set<? extends E> shown) {
        super(shown);
    }

    public boolean equals(Object other) { return other == this || shown.equals(other); }
    public int hashCode() { return shown.hashCode(); }
}
