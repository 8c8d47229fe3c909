package hamster.internal.regex;

/** A step of a regular expression. It matches if it and all that follows do, so returning false backtracks. */
public abstract class Node {
    Node next;
    /** The one character that a match starts with, if that is known, so that a search can jump to it. */
    int literal = -1;

    abstract boolean matches(Attempt attempt, int at);

    /** Appends to the chain that starts here. */
    Node then(Node rest) {
        Node last = this;
        while (last.next != null) last = last.next;
        last.next = rest;
        return this;
    }

    static final class Empty extends Node {
        boolean matches(Attempt attempt, int at) {
            return next.matches(attempt, at);
        }
    }

    static final class End extends Node {
        boolean matches(Attempt attempt, int at) {
            attempt.reached = at;
            return attempt.goal < 0 || attempt.goal == at;
        }
    }

    static final class One extends Node {
        final CharSet set;

        One(CharSet set) {
            this.set = set;
        }

        boolean matches(Attempt attempt, int at) {
            int end = attempt.step(set, at);
            return end >= 0 && next.matches(attempt, end);
        }
    }

    /** The greedy repetition of one character, which needs no call for each round. */
    static final class Run extends Node {
        private final CharSet set;
        private final int min;
        private final int max;

        Run(CharSet set, int min, int max) {
            this.set = set;
            this.min = min;
            this.max = max;
        }

        boolean matches(Attempt attempt, int at) {
            int count = 0;
            for (int end; count < max && (end = attempt.step(set, at)) >= 0; count++) at = end;
            for (; count >= min; count--) {
                if (next.matches(attempt, at)) return true;
                if (count > 0) at -= Character.charCount(attempt.text.codePointBefore(at));
            }
            return false;
        }
    }

    /** The repetition of anything else. */
    static final class Loop extends Node {
        private final Node body;
        private final int id;
        private final int min;
        private final int max;
        private final boolean isLazy;

        Loop(Node body, int id, int min, int max, boolean isLazy) {
            this.body = body.then(new Node() {
                boolean matches(Attempt attempt, int at) {
                    return afterRound(attempt, at);
                }
            });
            this.id = id;
            this.min = min;
            this.max = max;
            this.isLazy = isLazy;
        }

        boolean matches(Attempt attempt, int at) {
            return goOn(attempt, at, 0);
        }

        boolean afterRound(Attempt attempt, int at) {
            // A round that took no character would repeat for ever.
            return at == attempt.roundStarts[id] ? next.matches(attempt, at) : goOn(attempt, at, attempt.rounds[id]);
        }

        private boolean goOn(Attempt attempt, int at, int done) {
            if (isLazy && done >= min && next.matches(attempt, at)) return true;
            if (done < max) {
                int earlierRounds = attempt.rounds[id];
                int earlierStart = attempt.roundStarts[id];
                attempt.rounds[id] = done + 1;
                attempt.roundStarts[id] = at;
                if (body.matches(attempt, at)) return true;
                attempt.rounds[id] = earlierRounds;
                attempt.roundStarts[id] = earlierStart;
            }
            return !isLazy && done >= min && next.matches(attempt, at);
        }
    }

    static final class Choice extends Node {
        private final Node first;
        private final Node second;

        Choice(Node first, Node second) {
            next = new Empty();
            Node joint = next;
            Node exit = new Node() {
                boolean matches(Attempt attempt, int at) {
                    return joint.next.matches(attempt, at);
                }
            };
            this.first = first.then(exit);
            this.second = second.then(exit);
        }

        boolean matches(Attempt attempt, int at) {
            return first.matches(attempt, at) || second.matches(attempt, at);
        }
    }

    static final class Open extends Node {
        private final int group;

        Open(int group) {
            this.group = group;
        }

        boolean matches(Attempt attempt, int at) {
            int earlier = attempt.openings[group];
            attempt.openings[group] = at;
            if (next.matches(attempt, at)) return true;
            attempt.openings[group] = earlier;
            return false;
        }
    }

    static final class Close extends Node {
        private final int group;

        Close(int group) {
            this.group = group;
        }

        boolean matches(Attempt attempt, int at) {
            int[] bounds = attempt.bounds;
            int earlierStart = bounds[2 * group];
            int earlierEnd = bounds[2 * group + 1];
            bounds[2 * group] = attempt.openings[group];
            bounds[2 * group + 1] = at;
            if (next.matches(attempt, at)) return true;
            bounds[2 * group] = earlierStart;
            bounds[2 * group + 1] = earlierEnd;
            return false;
        }
    }

    static final class BackReference extends Node {
        private final int group;
        private final boolean ignoresCase;

        BackReference(int group, boolean ignoresCase) {
            this.group = group;
            this.ignoresCase = ignoresCase;
        }

        boolean matches(Attempt attempt, int at) {
            if (2 * group >= attempt.bounds.length || attempt.bounds[2 * group] < 0) return false;
            int start = attempt.bounds[2 * group];
            int length = attempt.bounds[2 * group + 1] - start;
            return at + length <= attempt.to && attempt.text.regionMatches(ignoresCase, at, attempt.text, start, length)
                    && next.matches(attempt, at + length);
        }
    }

    /** Keeps the first match of its body, and never tries another. */
    static final class Atomic extends Node {
        private final Node body;

        Atomic(Node body) {
            this.body = body.then(new End());
        }

        boolean matches(Attempt attempt, int at) {
            return attempt.matchesInner(body, at, -1) && next.matches(attempt, attempt.reached);
        }
    }

    static final class LookAround extends Node {
        static final int AHEAD = -1;

        private final Node body;
        private final boolean isWanted;
        /** How far back a match of the body can start, or AHEAD. */
        private final int reach;

        LookAround(Node body, boolean isWanted, int reach) {
            this.body = body.then(new End());
            this.isWanted = isWanted;
            this.reach = reach;
        }

        boolean matches(Attempt attempt, int at) {
            boolean isFound = reach == AHEAD && attempt.matchesInner(body, at, -1);
            for (int start = at; !isFound && start >= attempt.from && at - start <= reach; start--) {
                isFound = attempt.matchesInner(body, start, at);
            }
            return isFound == isWanted && next.matches(attempt, at);
        }
    }

    /** A place in the text, named by its escape letter, or by ^ or $ for the ends of any line. */
    static final class Anchor extends Node {
        private final char kind;

        Anchor(char kind) {
            this.kind = kind;
        }

        boolean matches(Attempt attempt, int at) {
            return holds(attempt, at) && next.matches(attempt, at);
        }

        private boolean holds(Attempt attempt, int at) {
            char before = at > attempt.from ? attempt.text.charAt(at - 1) : 0;
            char after = at < attempt.to ? attempt.text.charAt(at) : 0;
            boolean splitsLineEnd = before == '\r' && after == '\n';
            boolean endsLine = at == attempt.to || CharSet.endsLine(after) && !splitsLineEnd;
            switch (kind) {
                case 'A': return at == attempt.from;
                case 'G': return at == attempt.previousEnd;
                case 'z': return at == attempt.to;
                case 'Z': return endsLine && attempt.to - at <= (attempt.text.startsWith("\r\n", at) ? 2 : 1);
                case '$': return endsLine;
                case '^': return at < attempt.to && (at == attempt.from || CharSet.endsLine(before) && !splitsLineEnd);
                default: return (isInWord(before) != isInWord(after)) == (kind == 'b');
            }
        }

        private static boolean isInWord(char c) {
            return c == '_' || Character.isLetterOrDigit(c);
        }
    }
}
