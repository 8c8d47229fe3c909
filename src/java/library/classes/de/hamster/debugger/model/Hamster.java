package de.hamster.debugger.model;

import de.hamster.model.HamsterInitializationException;

public class Hamster extends IHamster {
    public static final int NORD = 0, OST = 1, SUED = 2, WEST = 3;
    public static final int NORTH = 0, EAST = 1, SOUTH = 2;

    public static final int BLAU = 0, ROT = 1, GRUEN = 2, GELB = 3, CYAN = 4;
    public static final int MAGENTA = 5, ORANGE = 6, PINK = 7, GRAU = 8, WEISS = 9;
    public static final int BLUE = 0, RED = 1, GREEN = 2, YELLOW = 3, GRAY = 8, WHITE = 9;
    public static final int MIN_COLOR = 0, MAX_COLOR = 9;

    private static final int NEXT_COLOUR$ = -1;

    private static final class Standard$ {
        static final Hamster HAMSTER = new Hamster(2);
    }

    private Hamster(long threadId) {
        super(threadId);
        becomeStandard$();
    }

    private native void becomeStandard$();

    public Hamster() {
        index$ = -1;
    }

    public Hamster(int reihe, int spalte, int blickrichtung, int anzahlKoerner) {
        this();
        init(reihe, spalte, blickrichtung, anzahlKoerner);
    }

    public Hamster(int reihe, int spalte, int blickrichtung, int anzahlKoerner, int farbe) {
        this();
        init(reihe, spalte, blickrichtung, anzahlKoerner, farbe);
    }

    public Hamster(Hamster hamster) {
        this();
        if (hamster.index$ >= 0) {
            init(hamster.row$(), hamster.column$(), hamster.direction$(), hamster.grains$(), NEXT_COLOUR$);
        }
    }

    public void init(int reihe, int spalte, int blickrichtung, int anzahlKoerner) {
        init(reihe, spalte, blickrichtung, anzahlKoerner, NEXT_COLOUR$);
    }

    public synchronized void init(int reihe, int spalte, int blickrichtung, int anzahlKoerner, int farbe) {
        if (index$ < 0 && !place$(reihe, spalte, blickrichtung, anzahlKoerner, farbe)) {
            throw new HamsterInitializationException(this);
        }
    }

    private native boolean place$(int row, int column, int direction, int grains, int colour);

    public static Hamster getStandardHamster() {
        return Standard$.HAMSTER;
    }

    public static int getAnzahlHamster() {
        return Territorium.getAnzahlHamster();
    }

    // These four are instructions of the machine, and wait for the hamster's lock as if synchronized.

    public native int getReihe();

    public native int getSpalte();

    public native int getBlickrichtung();

    public native int getAnzahlKoerner();

    // The same without the lock, and out of reach of overriding.

    private native int row$();

    private native int column$();

    private native int direction$();

    private native int grains$();

    protected Hamster clone() {
        return new Hamster(this);
    }

    public String toString() {
        if (index$ < 0) return "Hamster ist nicht initialisiert";
        String[] directions = {"NORD", "OST", "SUED", "WEST"};
        int grains = grains$();
        return "Hamster steht auf Kachel (" + row$() + "/" + column$() + ") mit Blickrichtung " + directions[direction$()]
                + " und " + grains + (grains == 1 ? " Korn" : " Koernern") + " im Maul";
    }

    public static Hamster getDefaultHamster() {
        return getStandardHamster();
    }

    public static int getNumberOfHamsters() {
        return getAnzahlHamster();
    }

    public int getRow() {
        return getReihe();
    }

    public int getColumn() {
        return getSpalte();
    }

    public int getDirection() {
        return getBlickrichtung();
    }

    public int getNumberOfGrains() {
        return getAnzahlKoerner();
    }
}
