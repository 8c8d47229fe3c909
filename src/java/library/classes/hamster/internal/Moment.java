package hamster.internal;

import java.util.Locale;

/** What `%t` in a format accepts, apart from a Long. */
public interface Moment {
    /** The text for the letter after `%t`. */
    String field$(char letter, Locale locale);
}
