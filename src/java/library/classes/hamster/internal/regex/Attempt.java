package hamster.internal.regex;

/** A text being matched, with everything that changes on the way. */
public final class Attempt {
    public final String text;
    /** The region that may be looked at. */
    public int from;
    public int to;
    /** Start and end of each group, or -1. */
    public int[] bounds;
    /** Where each group that is still open began. */
    final int[] openings;
    /** For each loop, the rounds so far and where the latest began. */
    final int[] rounds;
    final int[] roundStarts;
    /** Where the innermost match has to end, or -1 for anywhere, and where it did. */
    int goal;
    int reached;
    int previousEnd;

    public Attempt(String text, int groupCount, int loopCount) {
        this.text = text;
        to = text.length();
        bounds = new int[2 * groupCount];
        openings = new int[groupCount];
        rounds = new int[loopCount];
        roundStarts = new int[loopCount];
    }

    public boolean search(Node first, int firstStart, int lastStart, boolean mustReachEnd) {
        for (int i = 0; i < bounds.length; i++) bounds[i] = -1;
        goal = mustReachEnd ? to : -1;
        for (int start = firstStart; start <= lastStart; start++) {
            if (first.literal >= 0 && start < lastStart) {
                start = text.indexOf(first.literal, start);
                if (start < 0 || start > lastStart) return false;
            }
            if (first.matches(this, start)) {
                bounds[0] = start;
                bounds[1] = reached;
                previousEnd = reached;
                return true;
            }
        }
        return false;
    }

    /** Matches a part of the expression that has an end of its own. */
    boolean matchesInner(Node first, int start, int innerGoal) {
        int outerGoal = goal;
        goal = innerGoal;
        boolean matches = first.matches(this, start);
        goal = outerGoal;
        return matches;
    }

    /** Where the character at a place ends if it is in the set, or else -1. */
    int step(CharSet set, int at) {
        if (at >= to) return -1;
        int c = text.charAt(at);
        if (c >= 0xD800) c = text.codePointAt(at);
        return !set.has(c) ? -1 : c > 0xFFFF ? at + 2 : at + 1;
    }
}
