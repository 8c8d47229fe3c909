package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(16);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + 16);
        add$(text);
    }

    public StringBuilder(CharSequence text) {
        this(text.toString());
    }

    public StringBuilder append(String text) {
        add$(text);
        return this;
    }

    public StringBuilder append(char value) {
        if (count == chars.length) ensureCapacity(count + 1);
        chars[count++] = value;
        return this;
    }

    public StringBuilder append(Object value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(CharSequence value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(StringBuffer value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(char[] value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(boolean value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(int value) {
        return append("" + value);
    }

    public StringBuilder append(long value) {
        return append("" + value);
    }

    public StringBuilder append(float value) {
        return append("" + value);
    }

    public StringBuilder append(double value) {
        return append("" + value);
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        return append(part$(String.valueOf(text), start, end));
    }

    public StringBuilder append(char[] text, int offset, int length) {
        return append(part$(String.valueOf(text), offset, offset + length));
    }

    public StringBuilder appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public StringBuilder insert(int offset, String text) {
        insert$(offset, text);
        return this;
    }

    public StringBuilder insert(int offset, Object value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, CharSequence value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, char[] value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, boolean value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, char value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, int value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, long value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, float value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, double value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuilder insert(int offset, CharSequence text, int start, int end) {
        return insert(offset, part$(String.valueOf(text), start, end));
    }

    public StringBuilder insert(int offset, char[] text, int start, int length) {
        return insert(offset, String.valueOf(text, start, length));
    }

    public StringBuilder replace(int start, int end, String text) {
        replace$(start, end, text);
        return this;
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        String.checkIndex$(index, count);
        return delete(index, index + 1);
    }

    public StringBuilder reverse() {
        reverse$();
        return this;
    }

    public int compareTo(StringBuilder other) {
        return toString().compareTo(other.toString());
    }

    public StringBuilder repeat(CharSequence text, int count) {
        return append(String.valueOf(text).repeat(count));
    }

    public StringBuilder repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }
}
