package hamster.internal;

import java.util.LinkedHashSet;
import java.util.Objects;

/** What Set.of gives. The JDK's order changes from run to run; this one is the order given. */
public final class ImmutableSet<E> extends ReadOnlySet<E> {
    public ImmutableSet(Object[] elements) {
        super(new LinkedHashSet<E>());
        for (Object element : elements) {
            Objects.requireNonNull(element);
            if (!shown.add((E) element)) throw new IllegalArgumentException("duplicate element: " + element);
        }
    }

    public boolean contains(Object object) { return shown.contains(Objects.requireNonNull(object)); }
}
