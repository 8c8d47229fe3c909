package java.util.regex;

import hamster.internal.regex.Attempt;
import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private Attempt attempt;
    private boolean hasMatch;
    /** Where the next find starts. */
    private int resume;
    /** How far appendReplacement has copied the text. */
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher reset() {
        return reset(attempt.text);
    }

    public Matcher reset(CharSequence input) {
        attempt = new Attempt(input.toString(), pattern.groupNames.length, pattern.loopCount);
        hasMatch = false;
        resume = 0;
        appended = 0;
        return this;
    }

    public Matcher region(int start, int end) {
        reset();
        if (start < 0 || start > attempt.to) throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > attempt.to) throw new IndexOutOfBoundsException("end");
        if (start > end) throw new IndexOutOfBoundsException("start > end");
        attempt.from = start;
        attempt.to = end;
        resume = start;
        return this;
    }

    public int regionStart() {
        return attempt.from;
    }

    public int regionEnd() {
        return attempt.to;
    }

    public boolean matches() {
        return search(attempt.from, attempt.from, true);
    }

    public boolean lookingAt() {
        return search(attempt.from, attempt.from, false);
    }

    public boolean find() {
        return search(resume, attempt.to, false);
    }

    public boolean find(int from) {
        if (from < 0 || from > attempt.text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset();
        resume = from;
        return find();
    }

    private boolean search(int firstStart, int lastStart, boolean mustReachEnd) {
        hasMatch = attempt.search(pattern.first, firstStart, lastStart, mustReachEnd);
        if (hasMatch) resume = attempt.bounds[0] == attempt.bounds[1] ? attempt.bounds[1] + 1 : attempt.bounds[1];
        return hasMatch;
    }

    public int groupCount() {
        return pattern.groupNames.length - 1;
    }

    private int bound(int group, int side) {
        if (!hasMatch) throw new IllegalStateException("No match available");
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return attempt.bounds[2 * group + side];
    }

    private int number(String name, String shown) {
        for (int group = 1; group <= groupCount(); group++) {
            if (name.equals(pattern.groupNames[group])) return group;
        }
        throw new IllegalArgumentException("No group with name " + shown);
    }

    public int start() {
        return bound(0, 0);
    }

    public int start(int group) {
        return bound(group, 0);
    }

    public int start(String name) {
        return start(number(name, "<" + name + ">"));
    }

    public int end() {
        return bound(0, 1);
    }

    public int end(int group) {
        return bound(group, 1);
    }

    public int end(String name) {
        return end(number(name, "<" + name + ">"));
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        if (!hasMatch) throw new IllegalStateException("No match found");
        return start(group) < 0 ? null : attempt.text.substring(start(group), end(group));
    }

    public String group(String name) {
        return group(number(name, "<" + name + ">"));
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, attempt.text);
        copy.hasMatch = hasMatch;
        copy.attempt.bounds = attempt.bounds.clone();
        return copy;
    }

    public Stream<MatchResult> results() {
        return Stream.<MatchResult>generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null);
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public String replaceAll(String replacement) {
        return replace(match -> replacement, true);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(replacer, true);
    }

    public String replaceFirst(String replacement) {
        return replace(match -> replacement, false);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(replacer, false);
    }

    private String replace(Function<MatchResult, String> replacer, boolean takesAll) {
        reset();
        if (!find()) return attempt.text;
        StringBuilder result = new StringBuilder();
        do {
            appendReplacement(result, replacer.apply(this));
        } while (takesAll && find());
        return appendTail(result).toString();
    }

    public Matcher appendReplacement(StringBuilder target, String replacement) {
        target.append(attempt.text.substring(appended, start()));
        for (int at = 0; at < replacement.length(); ) {
            char c = replacement.charAt(at++);
            if (c == '$') {
                at = appendGroup(target, replacement, at);
            } else if (c != '\\') {
                target.append(c);
            } else if (at < replacement.length()) {
                target.append(replacement.charAt(at++));
            } else {
                throw new IllegalArgumentException("character to be escaped is missing");
            }
        }
        appended = end();
        return this;
    }

    /** Returns where the reference after a `$` ends. */
    private int appendGroup(StringBuilder target, String replacement, int at) {
        if (at == replacement.length()) {
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        }
        int group = Character.digit(replacement.charAt(at), 10);
        int end = at + 1;
        if (replacement.charAt(at) == '{') {
            end = replacement.indexOf('}', at) + 1;
            if (end == 0) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
            group = number(replacement.substring(at + 1, end - 1), replacement.substring(at, end));
        } else if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            for (; end < replacement.length(); end++) {
                int digit = Character.digit(replacement.charAt(end), 10);
                if (digit < 0 || group * 10 + digit > groupCount()) break;
                group = group * 10 + digit;
            }
        }
        if (start(group) >= 0) target.append(group(group));
        return end;
    }

    public Matcher appendReplacement(StringBuffer target, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        target.append(piece.toString());
        return this;
    }

    public StringBuilder appendTail(StringBuilder target) {
        return target.append(attempt.text.substring(appended));
    }

    public StringBuffer appendTail(StringBuffer target) {
        return target.append(attempt.text.substring(appended));
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + attempt.from + "," + attempt.to
                + " lastmatch=" + (hasMatch ? group() : "") + "]";
    }
}
