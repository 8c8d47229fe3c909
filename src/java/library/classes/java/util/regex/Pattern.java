package java.util.regex;

import hamster.internal.regex.Node;
import hamster.internal.regex.Parser;
import java.io.Serializable;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16;
    public static final int DOTALL = 32, UNICODE_CASE = 64, UNICODE_CHARACTER_CLASS = 256;

    /** String's methods compile the same expression again and again in a loop. */
    private static Pattern recent;

    private final String regex;
    private final int flags;
    final Node first;
    /** One for each group from 0, and null where it has no name. */
    final String[] groupNames;
    final int loopCount;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
        Parser parser = new Parser((flags & LITERAL) == 0 ? regex : quote(regex), flags);
        first = parser.parse();
        groupNames = parser.groupNames;
        loopCount = parser.loopCount;
    }

    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        Pattern pattern = recent;
        if (pattern == null || pattern.flags != flags || !regex.equals(pattern.regex)) {
            pattern = new Pattern(regex, flags);
            recent = pattern;
        }
        return pattern;
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public String pattern() {
        return regex;
    }

    public int flags() {
        return flags;
    }

    public String toString() {
        return regex;
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        Matcher matcher = matcher(text);
        String[] parts = new String[8];
        int count = 0;
        int start = 0;
        while (count + 1 != limit && matcher.find()) {
            if (matcher.end() == 0) continue;
            parts[count++] = text.substring(start, matcher.start());
            if (count == parts.length) parts = resized(parts, count * 2);
            start = matcher.end();
        }
        parts[count++] = text.substring(start);
        while (limit == 0 && start > 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        return resized(parts, count);
    }

    private static String[] resized(String[] parts, int length) {
        String[] resized = new String[length];
        System.arraycopy(parts, 0, resized, 0, Math.min(length, parts.length));
        return resized;
    }

    public Stream<String> splitAsStream(CharSequence input) {
        return Stream.of(split(input));
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }
}
