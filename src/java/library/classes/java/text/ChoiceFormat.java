package java.text;

import java.util.ArrayList;
import java.util.List;

public class ChoiceFormat extends NumberFormat {
    private final List<Double> limits = new ArrayList<Double>();
    private final List<String> texts = new ArrayList<String>();

    public ChoiceFormat(double[] limits, String[] texts) {
        if (limits.length != texts.length) {
            throw new IllegalArgumentException("Array and limit arrays must be of the same length.");
        }
        for (int index = 0; index < limits.length; index++) add(limits[index], texts[index]);
    }

    /** From choices such as {@code 0#none|1#one|1<many}. */
    public ChoiceFormat(String pattern) {
        StringBuilder part = new StringBuilder();
        Double limit = null;
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                part.append(pattern.charAt(++at));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (!isQuoted && limit == null && "#<\u2264".indexOf(c) >= 0) {
                double written = Double.parseDouble(part.toString().replace("\u221E", "Infinity"));
                limit = c == '<' && !Double.isInfinite(written) ? Math.nextUp(written) : written;
                part.setLength(0);
            } else if (!isQuoted && limit != null && c == '|') {
                add(limit, part.toString());
                limit = null;
                part.setLength(0);
            } else {
                part.append(c);
            }
        }
        if (limit != null) add(limit, part.toString());
    }

    private void add(double limit, String text) {
        limits.add(limit);
        texts.add(text);
    }

    public String format(long value) {
        return format((double) value);
    }

    public String format(double value) {
        int index = 0;
        while (index + 1 < limits.size() && value >= limits.get(index + 1)) index++;
        return texts.get(index);
    }

    String formatObject(Object value) {
        if (value instanceof Number) return format(((Number) value).doubleValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public Number parse(String text) throws ParseException {
        int longest = -1;
        for (int index = 0; index < texts.size(); index++) {
            boolean isLonger = longest < 0 || texts.get(index).length() > texts.get(longest).length();
            if (isLonger && text.startsWith(texts.get(index))) longest = index;
        }
        if (longest < 0) throw new ParseException("Unparseable number: \"" + text + "\"", 0);
        return limits.get(longest);
    }
}
