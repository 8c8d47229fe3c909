package java.security;

import java.util.Random;

/** Only a name for Random: the run's seed fixes every number, so nothing here is secret. */
public class SecureRandom extends Random {
    public SecureRandom() {}
}
