package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(16);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.length() + 16);
        add$(text);
    }

    public StringBuffer(CharSequence text) {
        this(text.toString());
    }

    public synchronized StringBuffer append(String text) {
        add$(text);
        return this;
    }

    public StringBuffer append(char value) {
        return append("" + value);
    }

    public StringBuffer append(Object value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(CharSequence value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(StringBuffer value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(char[] value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(boolean value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(int value) {
        return append("" + value);
    }

    public StringBuffer append(long value) {
        return append("" + value);
    }

    public StringBuffer append(float value) {
        return append("" + value);
    }

    public StringBuffer append(double value) {
        return append("" + value);
    }

    public StringBuffer append(CharSequence text, int start, int end) {
        return append(part$(String.valueOf(text), start, end));
    }

    public StringBuffer append(char[] text, int offset, int length) {
        return append(part$(String.valueOf(text), offset, offset + length));
    }

    public StringBuffer appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public synchronized StringBuffer insert(int offset, String text) {
        insert$(offset, text);
        return this;
    }

    public StringBuffer insert(int offset, Object value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, CharSequence value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, char[] value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, boolean value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, char value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, int value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, long value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, float value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, double value) {
        return insert(offset, String.valueOf(value));
    }

    public StringBuffer insert(int offset, CharSequence text, int start, int end) {
        return insert(offset, part$(String.valueOf(text), start, end));
    }

    public StringBuffer insert(int offset, char[] text, int start, int length) {
        return insert(offset, String.valueOf(text, start, length));
    }

    public synchronized StringBuffer replace(int start, int end, String text) {
        replace$(start, end, text);
        return this;
    }

    public StringBuffer delete(int start, int end) {
        return replace(start, end, "");
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        String.checkIndex$(index, count);
        return delete(index, index + 1);
    }

    public synchronized StringBuffer reverse() {
        reverse$();
        return this;
    }

    public int compareTo(StringBuffer other) {
        return toString().compareTo(other.toString());
    }

    public synchronized void setLength(int length) {
        super.setLength(length);
    }

    public synchronized void setCharAt(int index, char c) {
        super.setCharAt(index, c);
    }

    public synchronized String toString() {
        return super.toString();
    }

    public synchronized StringBuffer repeat(CharSequence text, int count) {
        return append(String.valueOf(text).repeat(count));
    }

    public StringBuffer repeat(int codePoint, int count) {
        return repeat(Character.toString(codePoint), count);
    }
}
