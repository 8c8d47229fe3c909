package de.hamster.model;

import de.hamster.debugger.model.Hamster;

public class WallInFrontException extends MauerDaException {
    public WallInFrontException(Hamster hamster, int row, int column) {
        super(hamster, row, column);
    }

    public int getRow() {
        return getReihe();
    }

    public int getColumn() {
        return getSpalte();
    }
}
