package java.time.temporal;

import java.time.Duration;

public interface Temporal {
    /** The time since the start of 1970, in UTC; for a time of day, since midnight. */
    Duration sinceEpoch$();
}
