package hamster.internal;

import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.Locale;

/** Turns one argument of a format into text. */
final class Conversions {
    private Conversions() {}

    static String convert(Specifier specifier, Object argument, Locale locale) {
        char conversion = specifier.conversion;
        if (conversion == 'n') return "\n";
        if (conversion == '%') return "%";
        if (conversion == 'b') {
            return shortened(specifier, argument instanceof Boolean ? "" + argument : "" + (argument != null));
        }
        if (argument == null || conversion == 's') return shortened(specifier, "" + argument);
        if (conversion == 'h') return shortened(specifier, Integer.toHexString(argument.hashCode()));
        if (conversion == 'c') return character(specifier, argument);
        if (conversion == 't') return time(specifier, argument, locale);
        if ("dox".indexOf(conversion) >= 0) return integer(specifier, argument, locale);
        return decimal(specifier, argument, locale);
    }

    private static String shortened(Specifier specifier, String text) {
        return specifier.precision < 0 ? text : text.substring(0, Math.min(specifier.precision, text.length()));
    }

    private static RuntimeException mismatch(Specifier specifier, Object argument) {
        char letter = specifier.conversion == 't' ? specifier.timeField : specifier.conversion;
        return new IllegalFormatConversionException(letter, argument.getClass());
    }

    /** The size of a whole number's box, and 0 for anything else. */
    private static int bits(Object argument) {
        if (argument instanceof Integer) return 32;
        if (argument instanceof Long) return 64;
        return argument instanceof Short ? 16 : argument instanceof Byte ? 8 : 0;
    }

    private static String character(Specifier specifier, Object argument) {
        if (argument instanceof Character) return argument.toString();
        if (bits(argument) == 0 || bits(argument) == 64) throw mismatch(specifier, argument);
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
        return Character.toString(codePoint);
    }

    private static String time(Specifier specifier, Object argument, Locale locale) {
        if (argument instanceof Moment) return ((Moment) argument).field$(specifier.timeField, locale);
        if (argument instanceof Long) return new CivilTime((Long) argument).field(specifier.timeField, locale);
        throw mismatch(specifier, argument);
    }

    private static String integer(Specifier specifier, Object argument, Locale locale) {
        int radix = specifier.conversion == 'd' ? 10 : specifier.conversion == 'x' ? 16 : 8;
        String text;
        if (argument instanceof BigWhole) {
            text = ((BigWhole) argument).toString(radix);
        } else if (bits(argument) == 0) {
            throw mismatch(specifier, argument);
        } else if (radix == 10) {
            text = argument.toString();
        } else {
            specifier.refuse("( +");
            text = Integers.unsignedText(((Number) argument).longValue() & -1L >>> 64 - bits(argument), radix);
        }
        boolean isNegative = text.startsWith("-");
        String prefix = !specifier.has('#') ? "" : radix == 16 ? "0x" : "0";
        return signed(specifier, isNegative, prefix, grouped(specifier, text.substring(isNegative ? 1 : 0), locale));
    }

    private static String decimal(Specifier specifier, Object argument, Locale locale) {
        String text;
        if (argument instanceof Double || argument instanceof Float) {
            double value = ((Number) argument).doubleValue();
            if (value != value) return "NaN";
            if (value - value != 0) return sign(specifier, value < 0, "Infinity");
            text = specifier.conversion == 'a' ? Decimals.hexadecimal(value) : "" + value;
        } else if (argument instanceof BigFraction && specifier.conversion != 'a') {
            text = argument.toString();
        } else {
            throw mismatch(specifier, argument);
        }
        boolean isNegative = text.startsWith("-");
        if (specifier.conversion == 'a') return signed(specifier, isNegative, "0x", text.substring(isNegative ? 3 : 2));
        return signed(specifier, isNegative, "", unsigned(specifier, new Digits(text), locale));
    }

    private static String unsigned(Specifier specifier, Digits digits, Locale locale) {
        int places = specifier.precision < 0 ? 6 : specifier.precision;
        if (specifier.conversion == 'f') return fixed(specifier, digits, places, locale);
        if (specifier.conversion == 'g') places = Math.max(places - 1, 0);
        digits.roundHalfUp(places - digits.exponent());
        int exponent = digits.exponent();
        if (specifier.conversion == 'g' && exponent >= -4 && exponent <= places) {
            return fixed(specifier, digits, places - exponent, locale);
        }
        digits.shift(-exponent);
        String power = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return fixed(specifier, digits, places, locale) + power;
    }

    private static String fixed(Specifier specifier, Digits digits, int places, Locale locale) {
        digits.roundHalfUp(places);
        String whole = grouped(specifier, digits.whole(), locale);
        if (places == 0 && !specifier.has('#')) return whole;
        return whole + locale.decimalSeparator$() + digits.fraction(places);
    }

    private static String grouped(Specifier specifier, String whole, Locale locale) {
        return specifier.has(',') ? Digits.grouped(whole, 3, locale.groupingSeparator$()) : whole;
    }

    /** Adds the sign, and the zeros that go between it and the digits. */
    private static String signed(Specifier specifier, boolean isNegative, String prefix, String digits) {
        String text = sign(specifier, isNegative, prefix + digits);
        if (!specifier.has('0') || text.length() >= specifier.width) return text;
        return sign(specifier, isNegative, prefix + "0".repeat(specifier.width - text.length()) + digits);
    }

    private static String sign(Specifier specifier, boolean isNegative, String number) {
        if (isNegative) return specifier.has('(') ? "(" + number + ")" : "-" + number;
        return specifier.has('+') ? "+" + number : specifier.has(' ') ? " " + number : number;
    }
}
