package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class MaulLeerException extends HamsterException {
    public MaulLeerException(Hamster hamster) {
        super(hamster);
    }

    public String toString() {
        return "MaulLeerException";
    }
}
