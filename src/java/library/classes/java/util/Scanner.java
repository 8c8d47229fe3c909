package java.util;

import hamster.internal.Integers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class Scanner implements Iterator<String>, Closeable {
    /** Finds the delimiters in the text read so far. Whitespace needs no regular expression. */
    private static class Delimiter {
        /** The end of the delimiter that starts at a place, or that place. */
        int skip(String text, int at) {
            while (at < text.length() && Character.isWhitespace(text.charAt(at))) at++;
            return at;
        }

        /** Where the token that starts at a place ends, or -1 if no delimiter follows. */
        int find(String text, int at) {
            while (at < text.length() && !Character.isWhitespace(text.charAt(at))) at++;
            return at < text.length() ? at : -1;
        }

        Pattern pattern() {
            return Pattern.compile("\\p{javaWhitespace}+");
        }
    }

    private static final class PatternDelimiter extends Delimiter {
        private final Pattern pattern;

        PatternDelimiter(Pattern pattern) {
            this.pattern = pattern;
        }

        int skip(String text, int at) {
            Matcher matcher = pattern.matcher(text).region(at, text.length());
            return matcher.lookingAt() ? matcher.end() : at;
        }

        int find(String text, int at) {
            Matcher matcher = pattern.matcher(text).region(at, text.length());
            while (matcher.find()) {
                if (matcher.end() > at) return matcher.start();
            }
            return -1;
        }

        Pattern pattern() {
            return pattern;
        }
    }

    private final Reader source;
    private String buffer = "";
    private int position;
    /** Where the token that {@link #peek} found ends. */
    private int tokenEnd;
    private boolean hasEnded;
    private boolean isClosed;
    private Delimiter delimiter = new Delimiter();
    private Locale locale = Locale.getDefault();
    private int radix = 10;

    public Scanner(Reader source) {
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(InputStream source, String charsetName) {
        this(source, Charset.forName(charsetName));
    }

    public Scanner useDelimiter(String regex) {
        return useDelimiter(Pattern.compile(regex));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = new PatternDelimiter(pattern);
        return this;
    }

    public Pattern delimiter() {
        return delimiter.pattern();
    }

    public Scanner useLocale(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    public Locale locale() {
        return locale;
    }

    public Scanner useRadix(int radix) {
        if (radix < 2 || radix > 36) throw new IllegalArgumentException("radix:" + radix);
        this.radix = radix;
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner reset() {
        delimiter = new Delimiter();
        return useLocale(Locale.getDefault()).useRadix(10);
    }

    public void close() {
        isClosed = true;
        source.close();
    }

    /** Adds to the buffer, which moves its text; false at the end of the source. */
    private boolean readMore() {
        String more;
        try {
            more = hasEnded ? null : source.readText$();
        } catch (IOException closed) {
            more = null;
        }
        hasEnded = more == null;
        if (hasEnded) return false;
        buffer = buffer.substring(position) + more;
        position = 0;
        return true;
    }

    private void checkOpen() {
        if (isClosed) throw new IllegalStateException("Scanner closed");
    }

    private RuntimeException exhausted(String message) {
        source.exhausted$();
        return new NoSuchElementException(message);
    }

    /** The next token, or null. It stays unread. */
    private String peek() {
        checkOpen();
        while (true) {
            int start = delimiter.skip(buffer, position);
            tokenEnd = delimiter.find(buffer, start);
            if (tokenEnd >= 0) return buffer.substring(start, tokenEnd);
            if (readMore()) continue;
            tokenEnd = buffer.length();
            return start == tokenEnd ? null : buffer.substring(start);
        }
    }

    /** The next token, unread, but with the delimiter before it gone. */
    private String approach() {
        String token = peek();
        position = token == null ? tokenEnd : tokenEnd - token.length();
        if (token == null) throw exhausted(null);
        return token;
    }

    /** Reads the token if it gave a value. */
    private <T> T take(T value) {
        if (value == null) throw new InputMismatchException();
        position = tokenEnd;
        return value;
    }

    public boolean hasNext() {
        return peek() != null;
    }

    public String next() {
        return take(approach());
    }

    public boolean hasNext(String regex) {
        return hasNext(Pattern.compile(regex));
    }

    public boolean hasNext(Pattern pattern) {
        return hasNext() && pattern.matcher(peek()).matches();
    }

    public String next(String regex) {
        return next(Pattern.compile(regex));
    }

    public String next(Pattern pattern) {
        String token = approach();
        return take(pattern.matcher(token).matches() ? token : null);
    }

    public Stream<String> tokens() {
        return Stream.generate(() -> hasNext() ? next() : null).takeWhile(token -> token != null);
    }

    public boolean hasNextLine() {
        checkOpen();
        return position < buffer.length() || readMore();
    }

    private int lineEnd() {
        int length = 0;
        do {
            for (; position + length < buffer.length(); length++) {
                char c = buffer.charAt(position + length);
                if (c == '\n' || c == '\r') return position + length;
            }
        } while (readMore());
        return buffer.length();
    }

    public String nextLine() {
        if (!hasNextLine()) throw exhausted("No line found");
        int end = lineEnd();
        String line = buffer.substring(position, end);
        position = Math.min(end + (buffer.startsWith("\r\n", end) ? 2 : 1), buffer.length());
        return line;
    }

    public String findInLine(String regex) {
        return findInLine(Pattern.compile(regex));
    }

    public String findInLine(Pattern pattern) {
        checkOpen();
        return findBefore(pattern, lineEnd());
    }

    public String findWithinHorizon(String regex, int horizon) {
        return findWithinHorizon(Pattern.compile(regex), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        checkOpen();
        if (horizon < 0) throw new IllegalArgumentException("horizon < 0");
        while (true) {
            boolean isInSight = horizon > 0 && horizon <= buffer.length() - position;
            String found = findBefore(pattern, isInSight ? position + horizon : buffer.length());
            if (found != null || isInSight || !readMore()) return found;
        }
    }

    private String findBefore(Pattern pattern, int end) {
        Matcher matcher = pattern.matcher(buffer).region(position, end);
        if (!matcher.find()) return null;
        position = matcher.end();
        return matcher.group();
    }

    public Scanner skip(String regex) {
        return skip(Pattern.compile(regex));
    }

    public Scanner skip(Pattern pattern) {
        hasNextLine();
        Matcher matcher = pattern.matcher(buffer).region(position, buffer.length());
        if (!matcher.lookingAt()) throw new NoSuchElementException();
        position = matcher.end();
        return this;
    }

    private static Boolean asBoolean(String token) {
        return "true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token) ? Boolean.valueOf(token) : null;
    }

    public boolean hasNextBoolean() {
        return asBoolean(peek()) != null;
    }

    public boolean nextBoolean() {
        return take(asBoolean(approach()));
    }

    private static String unsigned(String text) {
        return text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    }

    private static boolean isDigits(String text, int radix) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.digit(text.charAt(i), radix) < 0) return false;
        }
        return !text.isEmpty();
    }

    /** A whole number without the locale's thousands separators, or null if the token is none. */
    private String asWhole(String token, int radix) {
        if (token == null) return null;
        String digits = unsigned(token);
        if (isDigits(digits, radix)) return token;
        if (digits.length() % 4 == 0 || digits.startsWith("0")) return null;
        char separator = locale.groupingSeparator$();
        for (int i = 0; i < digits.length(); i++) {
            boolean wantsSeparator = (digits.length() - i) % 4 == 0;
            char c = digits.charAt(i);
            if (wantsSeparator ? c != separator : Character.digit(c, radix) < 0) return null;
        }
        return token.replace("" + separator, "");
    }

    /** A number as Java writes it, or null if the token is none. */
    private String asDecimal(String token) {
        if (token == null) return null;
        if (unsigned(token).equals("NaN") || unsigned(token).equals("Infinity")) return token;
        int mark = token.toLowerCase().indexOf('e');
        if (mark < 0) mark = token.length();
        else if (!isDigits(unsigned(token.substring(mark + 1)), 10)) return null;
        int point = token.lastIndexOf(locale.decimalSeparator$(), mark);
        String whole = token.substring(0, point < 0 ? mark : point);
        String fraction = point < 0 ? "" : token.substring(point + 1, mark);
        if (!fraction.isEmpty() && !isDigits(fraction, 10)) return null;
        if (fraction.isEmpty() || !unsigned(whole).isEmpty()) whole = asWhole(whole, 10);
        return whole == null ? null : whole + (fraction.isEmpty() ? "" : "." + fraction) + token.substring(mark);
    }

    private static long parse(String digits, int radix, long max) {
        return max < Integer.MAX_VALUE ? Integers.parseNarrow(digits, radix, max) : Integers.parse(digits, radix, max);
    }

    private boolean hasNextWhole(int radix, long max) {
        String digits = asWhole(peek(), radix);
        if (digits == null) return false;
        try {
            parse(digits, radix, max);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    private long nextWhole(int radix, long max) {
        String digits = asWhole(approach(), radix);
        if (digits == null) throw new InputMismatchException();
        try {
            long value = parse(digits, radix, max);
            position = tokenEnd;
            return value;
        } catch (NumberFormatException tooLarge) {
            throw new InputMismatchException(tooLarge.getMessage());
        }
    }

    public boolean hasNextByte() {
        return hasNextWhole(radix, Byte.MAX_VALUE);
    }

    public byte nextByte() {
        return (byte) nextWhole(radix, Byte.MAX_VALUE);
    }

    public boolean hasNextShort() {
        return hasNextWhole(radix, Short.MAX_VALUE);
    }

    public short nextShort() {
        return (short) nextWhole(radix, Short.MAX_VALUE);
    }

    public boolean hasNextInt() {
        return hasNextWhole(radix, Integer.MAX_VALUE);
    }

    public int nextInt() {
        return (int) nextWhole(radix, Integer.MAX_VALUE);
    }

    public boolean hasNextInt(int radix) {
        return hasNextWhole(radix, Integer.MAX_VALUE);
    }

    public int nextInt(int radix) {
        return (int) nextWhole(radix, Integer.MAX_VALUE);
    }

    public boolean hasNextLong() {
        return hasNextWhole(radix, Long.MAX_VALUE);
    }

    public long nextLong() {
        return nextWhole(radix, Long.MAX_VALUE);
    }

    public boolean hasNextLong(int radix) {
        return hasNextWhole(radix, Long.MAX_VALUE);
    }

    public long nextLong(int radix) {
        return nextWhole(radix, Long.MAX_VALUE);
    }

    public boolean hasNextFloat() {
        return asDecimal(peek()) != null;
    }

    public float nextFloat() {
        return Float.parseFloat(take(asDecimal(approach())));
    }

    public boolean hasNextDouble() {
        return asDecimal(peek()) != null;
    }

    public double nextDouble() {
        return Double.parseDouble(take(asDecimal(approach())));
    }

    public boolean hasNextBigInteger() {
        return asWhole(peek(), radix) != null;
    }

    public BigInteger nextBigInteger() {
        return new BigInteger(take(asWhole(approach(), radix)), radix);
    }

    public boolean hasNextBigDecimal() {
        return hasNextDouble();
    }

    public BigDecimal nextBigDecimal() {
        return new BigDecimal(take(asDecimal(approach())));
    }
}
