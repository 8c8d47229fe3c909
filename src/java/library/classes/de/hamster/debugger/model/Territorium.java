package de.hamster.debugger.model;

public class Territorium {
    private Territorium() {}

    public static native int getAnzahlReihen();

    public static native int getAnzahlSpalten();

    public static native boolean mauerDa(int reihe, int spalte);

    public static native int getAnzahlKoerner();

    public static native int getAnzahlKoerner(int reihe, int spalte);

    public static native int getAnzahlHamster();

    public static native int getAnzahlHamster(int reihe, int spalte);

    public static native Object getKachel(int reihe, int spalte);

    public static Hamster[] getHamster() {
        return hamsters$(model$());
    }

    public static Hamster[] getHamster(int reihe, int spalte) {
        return hamsters$(model$(), reihe, spalte);
    }

    /** An array of the class that is wanted. Making it also makes the standard hamster's object. */
    private static Hamster[] model$() {
        return new Hamster[] {Hamster.getStandardHamster()};
    }

    private static native Hamster[] hamsters$(Hamster[] model);

    private static native Hamster[] hamsters$(Hamster[] model, int row, int column);
}
