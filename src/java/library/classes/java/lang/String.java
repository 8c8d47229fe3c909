package java.lang;

import hamster.internal.Formatting;
import hamster.internal.PlainKey;
import hamster.internal.StringConstants;
import hamster.internal.TextLayout;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The members with a `$` rely on their callers to check the bounds. */
public final class String implements Serializable, Comparable<String>, CharSequence, StringConstants, PlainKey {
    // The machine makes strings without a constructor, and knows these two fields by their order.
    final char[] value;
    private int hash;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] chars) {
        value = chars.clone();
    }

    public String(char[] chars, int offset, int count) {
        this(valueOf(chars, offset, count));
    }

    public String(int[] codePoints, int offset, int count) {
        checkOffset$(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, Charset.named$(charsetName));
    }

    public String(byte[] bytes, int offset, int count) {
        this(bytes, offset, count, StandardCharsets.UTF_8);
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        checkOffset$(offset, count, bytes.length);
        value = charset.decode$(bytes, offset, count).value;
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    static native String fromChars$(char[] chars, int from, int to);

    /** Searches the first {@code count} characters, starting at {@code from}. */
    static native int find$(char[] chars, int count, String part, int from);

    static native int findLast$(char[] chars, int count, String part, int from);

    private native int findChar$(int unit, int from);

    private native int hash$();

    private native String repeat$(int count);

    private native String replace$(String target, String replacement);

    private native String upper$();

    private native String lower$();

    private native boolean hasAt$(String part, int at);

    native void copyTo$(char[] target, int at);

    public native String intern();

    public int length() {
        return value.length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= value.length) throw new StringIndexOutOfBoundsException(index);
        return value[index];
    }

    public native boolean equals(Object other);

    public int hashCode() {
        return hash != 0 ? hash : hash$();
    }

    static void checkOffset$(int offset, int count, int length) {
        if (offset < 0 || count < 0 || offset > length - count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + length);
        }
    }

    static void checkIndex$(int index, int length) {
        if (index < 0 || index >= length) {
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
        }
    }

    private void checkRange(int begin, int end) {
        if (begin < 0 || begin > end || end > length()) {
            throw new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + length());
        }
    }

    public String toString() {
        return this;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public boolean isBlank() {
        return stripLeading().length() == 0;
    }

    public int codePointAt(int index) {
        checkIndex$(index, length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length()) throw new StringIndexOutOfBoundsException(index);
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public char[] toCharArray() {
        return value.clone();
    }

    public void getChars(int begin, int end, char[] target, int at) {
        checkRange(begin, end);
        checkOffset$(at, end - begin, target.length);
        System.arraycopy(value, begin, target, at, end - begin);
    }

    public byte[] getBytes() {
        return getBytes(StandardCharsets.UTF_8);
    }

    public byte[] getBytes(Charset charset) {
        return charset.encode$(this);
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return getBytes(Charset.named$(charsetName));
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && compareToIgnoreCase(other) == 0;
    }

    public native int compareTo(String other);

    public int compareToIgnoreCase(String other) {
        int common = length() < other.length() ? length() : other.length();
        for (int i = 0; i < common; i++) {
            char own = charAt(i);
            char theirs = other.charAt(i);
            if (own == theirs) continue;
            int difference = Character.fold$(own) - Character.fold$(theirs);
            if (difference != 0) return difference;
        }
        return length() - other.length();
    }

    public boolean regionMatches(int at, String other, int otherAt, int count) {
        return regionMatches(false, at, other, otherAt, count);
    }

    public boolean regionMatches(boolean ignoreCase, int at, String other, int otherAt, int count) {
        if (at < 0 || otherAt < 0 || (long) at + count > length() || (long) otherAt + count > other.length()) {
            return false;
        }
        if (count <= 0) return true;
        String part = other.substring(otherAt, otherAt + count);
        return ignoreCase ? substring(at, at + count).equalsIgnoreCase(part) : startsWith(part, at);
    }

    public boolean startsWith(String prefix) {
        return hasAt$(prefix, 0);
    }

    public boolean startsWith(String prefix, int at) {
        return hasAt$(prefix, at);
    }

    public boolean endsWith(String suffix) {
        return hasAt$(suffix, length() - suffix.length());
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public int indexOf(int character) {
        return indexOf(character, 0);
    }

    public int indexOf(int character, int from) {
        if (character <= 0xFFFF) return findChar$(character, from);
        return character <= 0x10FFFF ? indexOf(Character.toString(character), from) : -1;
    }

    public int indexOf(String part) {
        return find$(value, value.length, part, 0);
    }

    public int indexOf(String part, int from) {
        return find$(value, value.length, part, from);
    }

    public int indexOf(int character, int begin, int end) {
        return Character.isValidCodePoint(character) ? indexOf(Character.toString(character), begin, end) : -1;
    }

    public int indexOf(String part, int begin, int end) {
        checkRange(begin, end);
        return find$(value, end, part, begin);
    }

    public int lastIndexOf(int character) {
        return lastIndexOf(character, length());
    }

    public int lastIndexOf(int character, int from) {
        return Character.isValidCodePoint(character) ? lastIndexOf(Character.toString(character), from) : -1;
    }

    public int lastIndexOf(String part) {
        return findLast$(value, value.length, part, length());
    }

    public int lastIndexOf(String part, int from) {
        return findLast$(value, value.length, part, from);
    }

    public String substring(int begin) {
        return substring(begin, length());
    }

    public String substring(int begin, int end) {
        checkRange(begin, end);
        if (end - begin == length()) return this;
        return begin == end ? "" : fromChars$(value, begin, end);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String other) {
        return other.length() == 0 ? this : this + other;
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        if (count == 0 || length() == 0) return "";
        if (Integer.MAX_VALUE / count < length()) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        return repeat$(count);
    }

    public String replace(char target, char replacement) {
        return target == replacement ? this : replace(valueOf(target), valueOf(replacement));
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString();
        String fresh = replacement.toString();
        return indexOf(old) < 0 ? this : replace$(old, fresh);
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        boolean isOneLetter = regex.length() == 1 && "\\^$.|?*+()[{".indexOf(regex.charAt(0)) < 0;
        if (limit != 0 || !isOneLetter) return Pattern.compile(regex).split(this, limit);
        char separator = regex.charAt(0);
        int end = length();
        while (end > 0 && charAt(end - 1) == separator) end--;
        if (end == 0 && length() > 0) return new String[0];
        int count = 1;
        for (int at = findChar$(separator, 0); at >= 0 && at < end; at = findChar$(separator, at + 1)) count++;
        String[] parts = new String[count];
        for (int index = 0, start = 0; index < count; index++) {
            int stop = index + 1 < count ? findChar$(separator, start) : end;
            parts[index] = substring(start, stop);
            start = stop + 1;
        }
        return parts;
    }

    public String toUpperCase() {
        return unlessSame(upper$());
    }

    public String toUpperCase(Locale locale) {
        return toUpperCase();
    }

    public String toLowerCase() {
        return unlessSame(lower$());
    }

    public String toLowerCase(Locale locale) {
        return toLowerCase();
    }

    /** Programs that compare with == can tell whether an unchanged text is the same object. */
    private String unlessSame(String changed) {
        return equals(changed) ? this : changed;
    }

    public String trim() {
        int begin = 0;
        int end = length();
        while (begin < end && charAt(begin) <= ' ') begin++;
        while (begin < end && charAt(end - 1) <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        int begin = 0;
        while (begin < length() && Character.isWhitespace(charAt(begin))) begin++;
        return substring(begin);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
        return substring(0, end);
    }

    public Stream<String> lines() {
        return Stream.of(TextLayout.lines(this));
    }

    public String indent(int columns) {
        return TextLayout.indent(this, columns);
    }

    public String stripIndent() {
        return TextLayout.stripIndent(this);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return Formatting.format(locale, format, arguments);
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String between = delimiter.toString();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < elements.length; i++) text.append(i == 0 ? "" : between).append(valueOf(elements[i]));
        return text.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        String before = "";
        StringBuilder text = new StringBuilder();
        for (CharSequence element : elements) {
            text.append(before).append(valueOf(element));
            before = between;
        }
        return text.toString();
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return fromChars$(chars, 0, chars.length);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        checkOffset$(offset, count, chars.length);
        return fromChars$(chars, offset, offset + count);
    }

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return "" + value;
    }

    public static String valueOf(int value) {
        return "" + value;
    }

    public static String valueOf(long value) {
        return "" + value;
    }

    public static String valueOf(float value) {
        return "" + value;
    }

    public static String valueOf(double value) {
        return "" + value;
    }
}
