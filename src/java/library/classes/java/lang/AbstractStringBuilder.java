package java.lang;

/** The work of StringBuilder and StringBuffer, which add the methods that return their own type. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] chars;
    int count;

    AbstractStringBuilder(int capacity) {
        chars = new char[capacity];
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return chars.length;
    }

    public void ensureCapacity(int capacity) {
        if (capacity <= chars.length) return;
        int doubled = chars.length * 2 + 2;
        resize(capacity > doubled ? capacity : doubled);
    }

    public void trimToSize() {
        resize(count);
    }

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(chars, 0, resized, 0, count);
        chars = resized;
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        for (int i = count; i < length; i++) chars[i] = 0;
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) String.checkIndex$(index, count);
        return chars[index];
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= count) String.checkIndex$(index, count);
        chars[index] = c;
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public void getChars(int start, int end, char[] target, int at) {
        checkRange(start, end);
        System.arraycopy(chars, start, target, at, end - start);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkRange(start, end);
        return String.fromChars$(chars, start, end);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return String.find$(chars, count, part, from);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, count);
    }

    public int lastIndexOf(String part, int from) {
        return String.findLast$(chars, count, part, from);
    }

    public String toString() {
        return String.fromChars$(chars, 0, count);
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + count);
        }
    }

    /** A part of an argument, which is checked with a plainer exception than a part of the builder. */
    static String part$(String text, int start, int end) {
        if (start < 0 || start > end || end > text.length()) {
            throw new IndexOutOfBoundsException("start " + start + ", end " + end + ", length " + text.length());
        }
        return text.substring(start, end);
    }

    final void add$(String text) {
        if (text == null) text = "null";
        int at = count;
        int length = text.length();
        if (at + length > chars.length) ensureCapacity(at + length);
        text.copyTo$(chars, at);
        count = at + length;
    }

    final void insert$(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
        replace$(offset, offset, text == null ? "null" : text);
    }

    final void replace$(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end);
        int length = text.length();
        int total = count - (end - start) + length;
        ensureCapacity(total);
        System.arraycopy(chars, end, chars, start + length, count - end);
        System.arraycopy(text.value, 0, chars, start, length);
        count = total;
    }

    final void reverse$() {
        for (int left = 0, right = count - 1; left < right; left++, right--) swap(left, right);
        // The two halves of a character beyond U+FFFF keep their order.
        for (int i = 0; i + 1 < count; i++) {
            if ((chars[i] & 0xFC00) == 0xDC00 && (chars[i + 1] & 0xFC00) == 0xD800) swap(i, ++i);
        }
    }

    private void swap(int i, int j) {
        char kept = chars[i];
        chars[i] = chars[j];
        chars[j] = kept;
    }
}
