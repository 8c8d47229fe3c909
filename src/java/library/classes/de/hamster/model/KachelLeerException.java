package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class KachelLeerException extends HamsterException {
    private int row;
    private int column;

    public KachelLeerException(Hamster hamster, int reihe, int spalte) {
        super(hamster);
        row = reihe;
        column = spalte;
    }

    public int getReihe() {
        return row;
    }

    public int getSpalte() {
        return column;
    }

    public String toString() {
        return "KachelLeerException (" + row + ", " + column + ")";
    }
}
