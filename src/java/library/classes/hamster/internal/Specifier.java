package hamster.internal;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** One `%…` of a format, read and checked. */
final class Specifier {
    private static final String FLAGS = "-#+ 0,(<";

    private final String format;
    final int start;
    int end;
    Specifier next;

    /** Of `%2$s`; below 1 without. */
    int position;
    private String flags = "";
    /** -1 without, as is the precision. */
    int width;
    int precision = -1;
    /** In lower case. */
    char conversion;
    boolean isUpperCase;
    /** The letter after `%t`. */
    char timeField;

    Specifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;
        position = number();
        if (position < 1 || !accept('$')) {
            position = -1;
            end = start + 1;
        }
        for (; FLAGS.indexOf(peek()) >= 0; end++) {
            if (has(peek())) throw new DuplicateFormatFlagsException("" + peek());
            flags += peek();
        }
        width = number();
        if (accept('.') && (precision = number()) < 0) throw malformed();
        readConversion();
        check();
    }

    private char peek() {
        return end < format.length() ? format.charAt(end) : 0;
    }

    private boolean accept(char c) {
        if (peek() != c) return false;
        end++;
        return true;
    }

    private int number() {
        long value = -1;
        for (; peek() >= '0' && peek() <= '9'; end++) {
            value = Math.min(Math.max(value, 0) * 10 + peek() - '0', Integer.MAX_VALUE);
        }
        return (int) value;
    }

    private boolean isAtLetter() {
        return (peek() | 0x20) >= 'a' && (peek() | 0x20) <= 'z' || peek() == '%';
    }

    private void readConversion() {
        if (!isAtLetter()) throw malformed();
        char letter = format.charAt(end++);
        isUpperCase = "BHSCXEGAT".indexOf(letter) >= 0;
        conversion = isUpperCase ? (char) (letter | 0x20) : letter;
        if (conversion == 't' && isAtLetter()) {
            timeField = format.charAt(end++);
            if ("HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".indexOf(timeField) >= 0) return;
            throw new UnknownFormatConversionException("t" + timeField);
        }
        if ("bhscdoxefga%n".indexOf(conversion) < 0) throw new UnknownFormatConversionException("" + letter);
    }

    private RuntimeException malformed() {
        return new UnknownFormatConversionException("" + format.charAt(Math.min(start + 1, format.length() - 1)));
    }

    private void check() {
        boolean isNumeric = "doxefga".indexOf(conversion) >= 0;
        if (isNumeric) checkPadding();
        if (precision >= 0 && "cdoxt%n".indexOf(conversion) >= 0) throw new IllegalFormatPrecisionException(precision);
        if (width >= 0 && conversion == 'n') throw new IllegalFormatWidthException(width);
        if (flags.isEmpty()) return;
        if (conversion == 'n' || conversion == '%' && !flags.equals("-")) throw illegalFlags();
        if (width < 0 && has('-')) throw new MissingFormatWidthException(text());
        if (!isNumeric) refuse("#+ 0,(");
        if (conversion == 'd' || conversion == 'g') refuse("#");
        if ("oxea".indexOf(conversion) >= 0) refuse(",");
        if (conversion == 'a') refuse("(");
    }

    private void checkPadding() {
        if (width < 0 && (has('-') || has('0'))) throw new MissingFormatWidthException(text());
        if (has('+') && has(' ') || has('-') && has('0')) throw illegalFlags();
    }

    private RuntimeException illegalFlags() {
        return new IllegalFormatFlagsException(orderedFlags());
    }

    void refuse(String unwanted) {
        for (int i = 0; i < unwanted.length(); i++) {
            char flag = unwanted.charAt(i);
            if (has(flag)) throw new FormatFlagsConversionMismatchException("" + flag, conversion);
        }
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean takesArgument() {
        return conversion != '%' && conversion != 'n';
    }

    String justified(String text) {
        if (isUpperCase) text = text.toUpperCase();
        if (width <= text.length()) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    private String orderedFlags() {
        String ordered = "";
        for (char flag : FLAGS.toCharArray()) {
            if (has(flag)) ordered += flag;
        }
        return ordered;
    }

    /** As exceptions show it. */
    String text() {
        return "%" + orderedFlags() + (position > 0 ? position + "$" : "") + (width < 0 ? "" : "" + width)
                + (precision < 0 ? "" : "." + precision) + format.substring(end - (conversion == 't' ? 2 : 1), end);
    }
}
