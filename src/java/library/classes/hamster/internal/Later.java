package hamster.internal;

/** Marks a method that came after Java 17. A program's own method of that name overrides it only if it fits. */
public @interface Later {}
