package java.nio.charset;

import java.io.UnsupportedEncodingException;

/** UTF-8, and the two character sets whose bytes are the first code points. */
public final class Charset {
    private final String name;
    private final int highest;

    Charset(String name, int highest) {
        this.name = name;
        this.highest = highest;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        Charset found = find(name);
        if (found == null) throw new UnsupportedCharsetException(name);
        return found;
    }

    public static Charset named$(String name) throws UnsupportedEncodingException {
        Charset found = find(name);
        if (found == null) throw new UnsupportedEncodingException(name);
        return found;
    }

    private static Charset find(String name) {
        String plain = name.toUpperCase().replace("-", "").replace("_", "");
        if (plain.equals("UTF8")) return StandardCharsets.UTF_8;
        if (plain.equals("ISO88591") || plain.equals("LATIN1")) return StandardCharsets.ISO_8859_1;
        return plain.equals("USASCII") || plain.equals("ASCII") ? StandardCharsets.US_ASCII : null;
    }

    private static native byte[] toUtf8$(String text);

    private static native String fromUtf8$(byte[] bytes, int from, int to);

    public byte[] encode$(String text) {
        if (this == StandardCharsets.UTF_8) return toUtf8$(text);
        byte[] bytes = new byte[text.codePointCount(0, text.length())];
        for (int i = 0, at = 0; i < bytes.length; i++) {
            int codePoint = text.codePointAt(at);
            bytes[i] = (byte) (codePoint > highest ? '?' : codePoint);
            at += Character.charCount(codePoint);
        }
        return bytes;
    }

    public String decode$(byte[] bytes, int offset, int count) {
        if (this == StandardCharsets.UTF_8) return fromUtf8$(bytes, offset, offset + count);
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) {
            int value = bytes[offset + i] & 0xFF;
            chars[i] = (char) (value > highest ? 0xFFFD : value);
        }
        return String.valueOf(chars);
    }

    public String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    public String toString() {
        return name;
    }
}
