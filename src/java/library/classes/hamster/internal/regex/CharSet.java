package hamster.internal.regex;

/** A set of code points. */
interface CharSet {
    boolean has(int c);

    static CharSet range(int first, int last) {
        return c -> c >= first && c <= last;
    }

    /** Takes the first and last character of each range. */
    static CharSet ranges(String ends) {
        return c -> {
            for (int i = 0; i < ends.length(); i += 2) {
                if (c >= ends.charAt(i) && c <= ends.charAt(i + 1)) return true;
            }
            return false;
        };
    }

    static CharSet not(CharSet set) {
        return c -> !set.has(c);
    }

    /** The first may be null for no set yet. */
    static CharSet or(CharSet first, CharSet second) {
        if (first == null) return second;
        return c -> first.has(c) || second.has(c);
    }

    static CharSet and(CharSet first, CharSet second) {
        return not(or(not(first), not(second)));
    }

    static CharSet ignoringCase(CharSet set, boolean beyondAscii) {
        return c -> set.has(c)
                || (beyondAscii || c < 128) && (set.has(Character.toUpperCase(c)) || set.has(Character.toLowerCase(c)));
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    /** The set of a lower-case escape such as \d, or null. */
    static CharSet escaped(char letter, boolean beyondAscii) {
        switch (letter) {
            case 'd': return range('0', '9');
            case 's': return or(ranges("\t\r  "), beyondAscii ? named("Z") : range(1, 0));
            case 'w': return or(ranges("az09__"), beyondAscii ? named("L") : range('A', 'Z'));
            case 'h': return or(ranges("\t\t"), and(named("Z"), not(escaped('v', false))));
            case 'v': return ranges("\n\r\u0085\u0085\u2028\u2029");
            default: return null;
        }
    }

    /** The set of \p{name}, or null. Punctuation and symbols are known for Western European text. */
    static CharSet named(String name) {
        switch (name.startsWith("Is") ? name.substring(2) : name) {
            case "Lower": return range('a', 'z');
            case "Upper": return range('A', 'Z');
            case "ASCII": return range(0, 127);
            case "Alpha": return ranges("azAZ");
            case "Alnum": return ranges("azAZ09");
            case "Punct": return ranges("!/:@[`{~");
            case "Graph": return range('!', '~');
            case "Print": return range(' ', '~');
            case "Blank": return ranges("  \t\t");
            case "Space": return ranges("\t\r  ");
            case "XDigit": return ranges("09afAF");
            case "Cntrl": return ranges("\0\37\177\177");
            case "Digit": case "N": case "Nd": case "javaDigit": return c -> Character.isDigit(c);
            case "L": case "Letter": case "Alphabetic": case "javaLetter": return c -> Character.isLetter(c);
            case "Lu": case "Uppercase": case "javaUpperCase": return c -> Character.isUpperCase(c);
            case "Ll": case "Lowercase": case "javaLowerCase": return c -> Character.isLowerCase(c);
            case "Z": case "Zs": return c -> Character.isSpaceChar(c);
            case "White_Space": case "javaWhitespace": return c -> Character.isWhitespace(c);
            case "M": case "InCombiningDiacriticalMarks": return range(0x300, 0x36F);
            case "P": case "Punctuation": return ranges("!#%*,/:;?@[]__{{}}¡¡§§««¶·»»¿¿\u2010\u2027\u2030\u2043");
            case "S": return ranges("$$++<>^^``||~~¢¦¨©¬¬®±´´¸¸××÷÷\u20A0\u20BF");
            default: return null;
        }
    }
}
