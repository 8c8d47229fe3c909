package hamster.internal;

/** Marks BigDecimal for formats, so that they do not have to load it. */
public interface BigFraction {}
