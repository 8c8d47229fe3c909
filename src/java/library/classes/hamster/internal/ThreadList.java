package hamster.internal;

import java.util.ArrayList;

/** Finds threads by identity, since a hamster is a thread and may have an equals of its own. */
public final class ThreadList extends ArrayList<Thread> {
    public int indexOf(Object thread) {
        for (int index = 0; index < size(); index++) {
            if (get(index) == thread) return index;
        }
        return -1;
    }

    public boolean remove(Object thread) {
        int index = indexOf(thread);
        return index >= 0 && remove(index) != null;
    }
}
