package hamster.internal;

/** BigInteger as formats see it, so that they do not have to load it. */
public interface BigWhole {
    String toString(int radix);
}
