package java.text;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;

public class MessageFormat extends Format {
    /** What stands between braces, with the text before it. */
    private static final class Field {
        String before;
        int index;
        Format format;
    }

    private final List<Field> fields = new ArrayList<Field>();
    private String ending;
    private String pattern;
    private Locale locale;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).formatObject(arguments);
    }

    public Locale getLocale() { return locale; }
    public void setLocale(Locale locale) { this.locale = locale; }
    public String toPattern() { return pattern; }

    public void applyPattern(String pattern) {
        fields.clear();
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(++at));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (c == '{' && !isQuoted) {
                int end = closingBrace(pattern, at);
                fields.add(field(text.toString(), pattern.substring(at + 1, end).split(",", 3)));
                text.setLength(0);
                at = end;
            } else {
                text.append(c);
            }
        }
        ending = text.toString();
        this.pattern = pattern;
    }

    private static int closingBrace(String pattern, int at) {
        boolean isQuoted = false;
        for (int depth = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            isQuoted ^= c == '\'';
            if (c == '{' && !isQuoted) depth++;
            if (c == '}' && !isQuoted && --depth == 0) return at;
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    private Field field(String before, String[] parts) {
        Field field = new Field();
        field.before = before;
        try {
            field.index = Integer.parseInt(parts[0]);
        } catch (NumberFormatException cause) {
            throw new IllegalArgumentException("can't parse argument number: " + parts[0], cause);
        }
        if (field.index < 0) throw new IllegalArgumentException("negative argument number: " + field.index);
        if (parts.length > 1) field.format = formatOf(parts[1], parts.length > 2 ? parts[2] : "");
        return field;
    }

    private Format formatOf(String type, String style) {
        String word = style.trim().toLowerCase();
        int length = word.isEmpty() ? DateFormat.DEFAULT : List.of("full", "long", "medium", "short").indexOf(word);
        return switch (type.trim().toLowerCase()) {
            case "" -> null;
            case "choice" -> new ChoiceFormat(style);
            case "date" -> length < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getDateInstance(length, locale);
            case "time" -> length < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getTimeInstance(length, locale);
            case "number" -> switch (word) {
                case "" -> NumberFormat.getInstance(locale);
                case "integer" -> NumberFormat.getIntegerInstance(locale);
                case "percent" -> NumberFormat.getPercentInstance(locale);
                case "currency" -> NumberFormat.getCurrencyInstance(locale);
                default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
            };
            default -> throw new IllegalArgumentException("unknown format type: " + type);
        };
    }

    String formatObject(Object value) {
        Object[] arguments = (Object[]) value;
        StringBuilder text = new StringBuilder();
        for (Field field : fields) {
            boolean isGiven = arguments != null && field.index < arguments.length;
            text.append(field.before).append(isGiven ? filled(field, arguments) : "{" + field.index + "}");
        }
        return text.append(ending).toString();
    }

    private String filled(Field field, Object[] arguments) {
        Object argument = arguments[field.index];
        if (argument == null) return "null";
        if (field.format != null) {
            String text = field.format.format(argument);
            boolean isPattern = field.format instanceof ChoiceFormat && text.contains("{");
            return isPattern ? new MessageFormat(text, locale).formatObject(arguments) : text;
        }
        if (argument instanceof Number) return NumberFormat.getInstance(locale).format(argument);
        if (!(argument instanceof Date)) return argument.toString();
        return DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale).format(argument);
    }

    /** A field reaches up to the text that follows it. */
    public Object[] parse(String source) throws ParseException {
        int count = 0;
        for (Field field : fields) count = Math.max(count, field.index + 1);
        Object[] values = new Object[count];
        int at = 0;
        for (int number = 0; number < fields.size(); number++) {
            Field field = fields.get(number);
            String after = number + 1 < fields.size() ? fields.get(number + 1).before : ending;
            int start = at + field.before.length();
            int end = after.isEmpty() ? source.length() : source.indexOf(after, start);
            if (!source.startsWith(field.before, at) || end < 0) {
                throw new ParseException("MessageFormat parse error!", at);
            }
            String text = source.substring(start, end);
            values[field.index] = field.format == null ? text : field.format.parseObject(text);
            at = end;
        }
        return values;
    }

    public Object parseObject(String source) throws ParseException {
        return parse(source);
    }
}
