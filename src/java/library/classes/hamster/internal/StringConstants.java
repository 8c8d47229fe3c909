package hamster.internal;

import java.util.Comparator;

/** String inherits its one constant from here, so that it needs no static initialiser. */
public interface StringConstants {
    Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);
}
