package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class HamsterInitialisierungsException extends HamsterException {
    public HamsterInitialisierungsException(Hamster hamster) {
        super(hamster);
    }

    public String toString() {
        return "HamsterInitialisierungsException";
    }
}
