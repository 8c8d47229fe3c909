package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class HamsterNichtInitialisiertException extends HamsterException {
    public HamsterNichtInitialisiertException(Hamster hamster) {
        super(hamster);
    }

    public String toString() {
        return "HamsterNichtInitialisiertException";
    }
}
