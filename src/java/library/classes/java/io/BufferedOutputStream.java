package java.io;

import java.util.Objects;

public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }

    public void write(int value) throws IOException {
        if (count == buf.length) passOn();
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length >= buf.length || length > buf.length - count) passOn();
        if (length >= buf.length) {
            out.write(bytes, offset, length);
        } else {
            System.arraycopy(bytes, offset, buf, count, length);
            count += length;
        }
    }

    public void flush() throws IOException {
        passOn();
        out.flush();
    }

    private void passOn() throws IOException {
        if (count > 0) out.write(buf, 0, count);
        count = 0;
    }
}
