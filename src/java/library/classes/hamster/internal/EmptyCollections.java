package hamster.internal;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collections inherits these constants, so that only a program that names one pays for creating them. */
public interface EmptyCollections {
    List EMPTY_LIST = Collections.emptyList();
    Set EMPTY_SET = Collections.emptySet();
    Map EMPTY_MAP = Collections.emptyMap();
}
