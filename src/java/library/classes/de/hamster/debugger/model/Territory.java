package de.hamster.debugger.model;

public class Territory {
    private Territory() {}

    public static int getNumberOfRows() {
        return Territorium.getAnzahlReihen();
    }

    public static int getNumberOfColumns() {
        return Territorium.getAnzahlSpalten();
    }

    public static boolean wall(int row, int column) {
        return Territorium.mauerDa(row, column);
    }

    public static int getNumberOfGrains() {
        return Territorium.getAnzahlKoerner();
    }

    public static int getNumberOfGrains(int row, int column) {
        return Territorium.getAnzahlKoerner(row, column);
    }

    public static int getNumberOfHamsters() {
        return Territorium.getAnzahlHamster();
    }

    public static int getNumberOfHamsters(int row, int column) {
        return Territorium.getAnzahlHamster(row, column);
    }

    public static Hamster[] getHamster() {
        return Territorium.getHamster();
    }

    public static Hamster[] getHamster(int row, int column) {
        return Territorium.getHamster(row, column);
    }

    public static Object getTile(int row, int column) {
        return Territorium.getKachel(row, column);
    }
}
