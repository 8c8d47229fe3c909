package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class HamsterInitializationException extends HamsterInitialisierungsException {
    public HamsterInitializationException(Hamster hamster) {
        super(hamster);
    }
}
