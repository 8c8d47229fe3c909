package java.io;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;

    public ByteArrayInputStream(byte[] bytes) {
        buf = bytes;
    }

    public int read() {
        return pos < buf.length ? buf[pos++] & 0xFF : -1;
    }

    public int available() {
        return buf.length - pos;
    }
}
