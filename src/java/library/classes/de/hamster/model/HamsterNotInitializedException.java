package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class HamsterNotInitializedException extends HamsterNichtInitialisiertException {
    public HamsterNotInitializedException(Hamster hamster) {
        super(hamster);
    }
}
