package de.hamster.debugger.model;

/** The base of all hamsters, and of an imperative program, which steers the standard hamster. */
public class IHamster extends Thread {
    /** Which hamster of the territory it steers, or -1 before it has one. */
    int index$;

    public IHamster() {}

    IHamster(long id) {
        super(id);
    }

    // These seven are instructions of the machine, and wait for the hamster's lock as if synchronized.

    public native void vor();

    public native void linksUm();

    public native void nimm();

    public native void gib();

    public native boolean vornFrei();

    public native boolean kornDa();

    public native boolean maulLeer();

    public synchronized void schreib(String text) {
        write$(text);
    }

    public synchronized int liesZahl(String prompt) {
        return readNumber$(prompt);
    }

    public synchronized String liesZeichenkette(String prompt) {
        return readText$(prompt);
    }

    private native void write$(String text);

    private native int readNumber$(String prompt);

    private native String readText$(String prompt);

    public void move() {
        vor();
    }

    public void turnLeft() {
        linksUm();
    }

    public void pickGrain() {
        nimm();
    }

    public void putGrain() {
        gib();
    }

    public boolean frontIsClear() {
        return vornFrei();
    }

    public boolean grainAvailable() {
        return kornDa();
    }

    public boolean mouthEmpty() {
        return maulLeer();
    }

    public void write(String text) {
        schreib(text);
    }

    public int readNumber(String prompt) {
        return liesZahl(prompt);
    }

    public String readString(String prompt) {
        return liesZeichenkette(prompt);
    }
}
