package java.util;

public class Observable {
    private final ArrayList<Observer> observers = new ArrayList<Observer>();
    private boolean changed;

    public Observable() {}

    public synchronized void deleteObserver(Observer observer) { observers.remove(observer); }
    public synchronized void deleteObservers() { observers.clear(); }
    public synchronized int countObservers() { return observers.size(); }
    protected synchronized void setChanged() { changed = true; }
    protected synchronized void clearChanged() { changed = false; }
    public synchronized boolean hasChanged() { return changed; }
    public void notifyObservers() { notifyObservers(null); }

    public synchronized void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) observers.add(observer);
    }

    /** The newest observer hears first. */
    public void notifyObservers(Object argument) {
        Object[] listening;
        synchronized (this) {
            if (!changed) return;
            listening = observers.toArray();
            clearChanged();
        }
        for (int left = listening.length; left > 0; left--) ((Observer) listening[left - 1]).update(this, argument);
    }
}
