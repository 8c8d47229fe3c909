package hamster.internal;

/** String, Integer, Long and Character, which the machine hashes and compares without calling them. */
interface PlainKey {}
