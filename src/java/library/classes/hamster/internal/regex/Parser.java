package hamster.internal.regex;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Turns a regular expression into a chain of nodes. */
public final class Parser {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    private final String original;
    /** The expression with all \Q…\E written out as escapes. */
    private final String regex;
    private int at;
    private int flags;
    /** No match of what was read so far is longer than this. */
    private long reach;

    public String[] groupNames = new String[1];
    public int loopCount;

    public Parser(String original, int flags) {
        this.original = original;
        this.flags = flags;
        regex = original.contains("\\Q") ? withoutQuotes(original) : original;
    }

    private static String withoutQuotes(String regex) {
        StringBuilder plain = new StringBuilder();
        boolean isQuoted = false;
        for (int i = 0; i < regex.length(); i++) {
            char c = regex.charAt(i);
            if (regex.startsWith(isQuoted ? "\\E" : "\\Q", i)) {
                isQuoted = !isQuoted;
                i++;
            } else if (isQuoted) {
                plain.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
            } else {
                plain.append(c);
                if (c == '\\' && i + 1 < regex.length()) plain.append(regex.charAt(++i));
            }
        }
        return plain.toString();
    }

    public Node parse() {
        Node first = alternatives();
        if (at < regex.length()) throw error("Unmatched closing ')'", at - 1);
        return first.then(new Node.End());
    }

    private RuntimeException error(String description, int index) {
        return new PatternSyntaxException(description, original, index);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The next character that counts, or -1 at the end. */
    private int peek() {
        for (boolean isComment = false; has(Pattern.COMMENTS) && at < regex.length(); at++) {
            char c = regex.charAt(at);
            isComment = c == '#' || isComment && c != '\n';
            if (!isComment && c > ' ') break;
        }
        return at < regex.length() ? regex.codePointAt(at) : -1;
    }

    private boolean accept(String text) {
        if (peek() < 0 || !regex.startsWith(text, at)) return false;
        at += text.length();
        return true;
    }

    private Node alternatives() {
        Node first = null;
        Node last = null;
        while (peek() >= 0 && peek() != '|' && peek() != ')') {
            Node item = repeated();
            if (first == null) first = item;
            else last.then(item);
            last = item;
        }
        if (first == null) first = new Node.Empty();
        return accept("|") ? new Node.Choice(first, alternatives()) : first;
    }

    private Node repeated() {
        long reachBefore = reach;
        Node body = atom();
        int sign = peek();
        if (sign != '?' && sign != '*' && sign != '+' && sign != '{') return body;
        at++;
        int min = sign == '+' ? 1 : 0;
        int max = sign == '?' ? 1 : UNBOUNDED;
        if (sign == '{') {
            min = number(10, 9);
            if (min < 0) throw error("Illegal repetition", at);
            max = accept(",") ? number(10, 9) & UNBOUNDED : min;
            if (!accept("}")) throw error("Unclosed counted closure", at);
            if (max < min) throw error("Illegal repetition range", at - 1);
        }
        reach = Math.min(reachBefore + (reach - reachBefore) * max, UNBOUNDED);
        boolean isLazy = accept("?");
        boolean isSingle = body instanceof Node.One && body.next == null && !isLazy;
        Node loop = isSingle
                ? new Node.Run(((Node.One) body).set, min, max)
                : new Node.Loop(body, loopCount++, min, max, isLazy);
        return !isLazy && accept("+") ? new Node.Atomic(loop) : loop;
    }

    /** -1 where there is no digit. */
    private int number(int radix, int mostDigits) {
        int value = -1;
        for (int count = 0; count < mostDigits && Character.digit(peek(), radix) >= 0; count++) {
            value = Math.max(value, 0) * radix + Character.digit(regex.charAt(at++), radix);
        }
        return value;
    }

    private Node atom() {
        int c = peek();
        if (c == '?' || c == '*' || c == '+') throw error("Dangling meta character '" + (char) c + "'", at);
        if (c == '{') return new Node.Empty();
        if (accept("(")) return group();
        if (accept("^")) return new Node.Anchor(has(Pattern.MULTILINE) ? '^' : 'A');
        if (accept("$")) return new Node.Anchor(has(Pattern.MULTILINE) ? '$' : 'Z');
        reach += 2;
        if (accept(".")) return new Node.One(anyCharacter());
        if (accept("[")) return new Node.One(bracketed());
        Node special = c == '\\' && at + 1 < regex.length() ? escapedNode(regex.charAt(at + 1)) : null;
        if (special != null) return special;
        CharSet set = escapedSet();
        if (set != null) return new Node.One(set);
        int literal = character();
        Node one = new Node.One(range(literal, literal));
        if (!has(Pattern.CASE_INSENSITIVE)) one.literal = literal;
        return one;
    }

    private CharSet anyCharacter() {
        if (has(Pattern.DOTALL)) return CharSet.range(0, Character.MAX_CODE_POINT);
        if (has(Pattern.UNIX_LINES)) return CharSet.not(CharSet.range('\n', '\n'));
        return c -> !CharSet.endsLine(c);
    }

    private CharSet range(int first, int last) {
        CharSet set = CharSet.range(first, last);
        boolean beyondAscii = has(Pattern.UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS);
        return has(Pattern.CASE_INSENSITIVE) ? CharSet.ignoringCase(set, beyondAscii) : set;
    }

    /** An escape that is more than one character of a set, or null. */
    private Node escapedNode(char letter) {
        if ("bBGAzZRk123456789".indexOf(letter) < 0) return null;
        at += 2;
        if ("bBGAzZ".indexOf(letter) >= 0) return new Node.Anchor(letter);
        if (letter == 'R') {
            Node both = new Node.One(range('\r', '\r')).then(new Node.One(range('\n', '\n')));
            return new Node.Choice(both, new Node.One(CharSet.escaped('v', false)));
        }
        int group = letter - '0';
        if (letter == 'k') {
            if (!accept("<")) throw error("\\k is not followed by '<' for named capturing group", at);
            String name = groupName();
            group = groupNamed(name);
            if (group < 0) throw error("named capturing group <" + name + "> does not exist", at - 1);
        }
        while (letter != 'k' && peek() >= '0' && peek() <= '9' && group * 10 + peek() - '0' < groupNames.length) {
            group = group * 10 + number(10, 1);
        }
        return new Node.BackReference(group, has(Pattern.CASE_INSENSITIVE));
    }

    /** A set such as \d or \P{L}, or null. */
    private CharSet escapedSet() {
        if (peek() != '\\' || at + 1 == regex.length()) return null;
        char letter = regex.charAt(at + 1);
        char lower = Character.toLowerCase(letter);
        CharSet set = CharSet.escaped(lower, has(Pattern.UNICODE_CHARACTER_CLASS));
        if (set == null && lower != 'p') return null;
        at += 2;
        if (lower == 'p') {
            boolean hasBraces = accept("{");
            int end = hasBraces ? regex.indexOf('}', at) : at + 1;
            if (end < 0 || end > regex.length()) throw error("Unclosed character family", regex.length());
            String name = regex.substring(at, end);
            at = hasBraces ? end + 1 : end;
            set = CharSet.named(name);
            if (set == null) throw error("Unknown character property name {" + name + "}", at - 1);
        }
        return letter == lower ? set : CharSet.not(set);
    }

    /** One character, plain or escaped. */
    private int character() {
        int c = peek();
        at += Character.charCount(c);
        if (c != '\\') return c;
        if (at == regex.length()) throw error("Unexpected internal error", at);
        char letter = regex.charAt(at++);
        int control = "tnrfae".indexOf(letter);
        if (control >= 0) return "\t\n\r\f\7\33".charAt(control);
        if (letter > 'z' || !Character.isLetterOrDigit(letter)) return letter;
        int code = -1;
        if (letter == '0') code = number(8, peek() <= '3' ? 3 : 2);
        if (letter == 'u') code = number(16, 4);
        if (letter == 'c' && at < regex.length()) code = regex.charAt(at++) ^ 64;
        if (letter == 'x') {
            boolean hasBraces = accept("{");
            code = number(16, hasBraces ? 6 : 2);
            if (hasBraces && !accept("}")) throw error("Unclosed hexadecimal escape sequence", at);
        }
        if (code < 0) throw error("Illegal/unsupported escape sequence", at - 1);
        return code;
    }

    /** What follows a `[`. */
    private CharSet bracketed() {
        boolean isNegated = accept("^");
        CharSet set = members();
        while (accept("&&")) set = CharSet.and(set, members());
        at++;
        return isNegated ? CharSet.not(set) : set;
    }

    private CharSet members() {
        CharSet set = null;
        while (set == null || peek() != ']' && !regex.startsWith("&&", at)) {
            if (peek() < 0) throw error("Unclosed character class", at - 1);
            CharSet member = accept("[") ? bracketed() : escapedSet();
            set = CharSet.or(set, member != null ? member : characterOrRange());
        }
        return set;
    }

    private CharSet characterOrRange() {
        int first = character();
        if (peek() != '-' || regex.startsWith("-]", at) || regex.startsWith("-[", at)) return range(first, first);
        at++;
        if (peek() < 0) throw error("Illegal character range", at);
        int last = escapedSet() == null ? character() : -1;
        if (last < first) throw error("Illegal character range", at - 1);
        return range(first, last);
    }

    /** What follows a `(`. */
    private Node group() {
        if (!accept("?")) return capture(null);
        if (accept("=")) return new Node.LookAround(groupBody(flags), true, Node.LookAround.AHEAD);
        if (accept("!")) return new Node.LookAround(groupBody(flags), false, Node.LookAround.AHEAD);
        if (accept(">")) return new Node.Atomic(groupBody(flags));
        if (accept("<=")) return lookBehind(true);
        if (accept("<!")) return lookBehind(false);
        if (accept("<")) return capture(groupName());
        int outerFlags = flags;
        for (boolean turnsOn = true; ; at++) {
            if (accept(")")) return new Node.Empty();
            if (accept(":")) return groupBody(outerFlags);
            if (accept("-")) turnsOn = false;
            // Each letter stands at the number of its flag's bit.
            int bit = peek() == ' ' ? -1 : "dixm su U".indexOf(peek());
            if (bit < 0) throw error("Unknown inline modifier", at);
            flags = turnsOn ? flags | 1 << bit : flags & ~(1 << bit);
        }
    }

    private Node groupBody(int flagsAfter) {
        Node body = alternatives();
        if (!accept(")")) throw error("Unclosed group", at);
        flags = flagsAfter;
        return body;
    }

    private Node lookBehind(boolean isWanted) {
        long reachBefore = reach;
        reach = 0;
        Node body = groupBody(flags);
        Node look = new Node.LookAround(body, isWanted, (int) Math.min(reach, UNBOUNDED));
        reach = reachBefore;
        return look;
    }

    private Node capture(String name) {
        if (name != null && groupNamed(name) >= 0) {
            throw error("Named capturing group <" + name + "> is already defined", at - 1);
        }
        int group = groupNames.length;
        String[] names = new String[group + 1];
        System.arraycopy(groupNames, 0, names, 0, group);
        names[group] = name;
        groupNames = names;
        return new Node.Open(group).then(groupBody(flags)).then(new Node.Close(group));
    }

    private String groupName() {
        int start = at;
        if (Character.digit(peek(), 36) < 10) {
            throw error("capturing group name does not start with a Latin letter", at);
        }
        while (Character.digit(peek(), 36) >= 0) at++;
        if (!accept(">")) throw error("named capturing group is missing trailing '>'", at);
        return regex.substring(start, at - 1);
    }

    private int groupNamed(String name) {
        int group = groupNames.length - 1;
        while (group >= 0 && !name.equals(groupNames[group])) group--;
        return group;
    }
}
