package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class MouthEmptyException extends MaulLeerException {
    public MouthEmptyException(Hamster hamster) {
        super(hamster);
    }
}
