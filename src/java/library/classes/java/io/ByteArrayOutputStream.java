package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf = new byte[32];
    protected int count;

    public ByteArrayOutputStream() {}

    public ByteArrayOutputStream(int capacity) {}

    public void write(int value) {
        if (count == buf.length) buf = Arrays.copyOf(buf, count * 2);
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) {
        for (int i = 0; i < length; i++) write(bytes[offset + i]);
    }

    public int size() {
        return count;
    }

    public void reset() {
        count = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }

    public String toString(String charsetName) throws UnsupportedEncodingException {
        return toString(Charset.named$(charsetName));
    }
}
