package hamster.internal;

import java.util.Locale;
import java.util.MissingFormatArgumentException;

/** String.format and printf: walks the format and hands each specifier its argument. */
public final class Formatting {
    private Formatting() {}

    public static String format(Locale locale, String format, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        append(text, locale, format, arguments);
        return text.toString();
    }

    public static void append(StringBuilder text, Locale locale, String format, Object[] arguments) {
        if (locale == null) locale = Locale.US;
        int done = 0;
        int inTurn = 0;
        int index = -1;
        for (Specifier specifier = parse(format); specifier != null; specifier = specifier.next) {
            text.append(format.substring(done, specifier.start));
            done = specifier.end;
            Object argument = null;
            if (specifier.takesArgument()) {
                if (!specifier.has('<')) index = specifier.position > 0 ? specifier.position - 1 : inTurn++;
                if (index < 0 || arguments != null && index >= arguments.length) {
                    throw new MissingFormatArgumentException(specifier.text());
                }
                if (arguments != null) argument = arguments[index];
            }
            text.append(specifier.justified(Conversions.convert(specifier, argument, locale)));
        }
        text.append(format.substring(done));
    }

    /** The first of the linked specifiers. A fault in any of them is thrown before anything is written. */
    private static Specifier parse(String format) {
        Specifier first = null;
        Specifier last = null;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
            Specifier specifier = new Specifier(format, at);
            if (last == null) first = specifier;
            else last.next = specifier;
            last = specifier;
        }
        return first;
    }
}
