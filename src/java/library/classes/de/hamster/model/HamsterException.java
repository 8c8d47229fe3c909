package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class HamsterException extends RuntimeException {
    protected Hamster hamster;

    public HamsterException(Hamster hamster) {
        this.hamster = hamster;
    }

    public Hamster getHamster() {
        return hamster;
    }

    public void setHamster(Hamster hamster) {
        this.hamster = hamster;
    }
}
