package hamster.internal;

/** What String does with its lines. */
public final class TextLayout {
    private TextLayout() {}

    /** A line end at the end of the text starts no further line. */
    public static String[] lines(String text) {
        String rest = text.replace("\r\n", "\n").replace('\r', '\n');
        if (!rest.isEmpty() && !rest.endsWith("\n")) rest += "\n";
        String[] lines = new String[rest.length() - rest.replace("\n", "").length()];
        for (int i = 0, start = 0; i < lines.length; i++) {
            int end = rest.indexOf('\n', start);
            lines[i] = rest.substring(start, end);
            start = end + 1;
        }
        return lines;
    }

    public static String indent(String text, int columns) {
        StringBuilder result = new StringBuilder();
        for (String line : lines(text)) {
            if (columns >= 0) {
                result.append(" ".repeat(columns)).append(line);
            } else {
                result.append(line.substring((int) Math.min(-(long) columns, indentation(line))));
            }
            result.append('\n');
        }
        return result.toString();
    }

    public static String stripIndent(String text) {
        String[] lines = lines(text + (text.endsWith("\r") ? "\n\n" : "\n"));
        int common = indentation(lines[lines.length - 1]);
        for (String line : lines) {
            if (!line.isBlank()) common = Math.min(common, indentation(line));
        }
        for (int i = 0; i < lines.length; i++) {
            lines[i] = lines[i].isBlank() ? "" : lines[i].substring(common).stripTrailing();
        }
        return String.join("\n", lines);
    }

    private static int indentation(String line) {
        return line.length() - line.stripLeading().length();
    }
}
