package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        return readEach$(bytes, offset, count);
    }

    final int readEach$(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int done = 0; done < count; done++) {
            int value = done > 0 && wouldWait$() ? -1 : read();
            if (value < 0) return done == 0 ? -1 : done;
            bytes[offset + done] = (byte) value;
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int value = read(); value >= 0; value = read()) bytes.write(value);
        return bytes.toByteArray();
    }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int value; bytes.size() < count && (value = read()) >= 0; ) bytes.write(value);
        return bytes.toByteArray();
    }

    public long transferTo(OutputStream target) throws IOException {
        byte[] bytes = readAllBytes();
        target.write(bytes);
        return bytes.length;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}

    /** Whether the next read would wait for the user. */
    public boolean wouldWait$() {
        return false;
    }

    /** The rest of the line with its end, or null at the end of the stream. */
    public String readText$(Charset charset) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int value = read(); value >= 0; value = read()) {
            line.write(value);
            if (value == '\n') break;
        }
        return line.size() == 0 ? null : line.toString(charset);
    }

    /** Told when a reader needs more than the stream had. */
    public void exhausted$() {}
}
