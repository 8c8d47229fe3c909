package java.io;

import java.util.Objects;

public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {}

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int i = 0; i < count; i++) write(bytes[offset + i]);
    }

    /** The way in for text, which the console takes without a detour through bytes. */
    public void writeText$(String text) throws IOException {
        byte[] bytes = text.getBytes();
        write(bytes, 0, bytes.length);
    }

    public void flush() throws IOException {}

    public void close() throws IOException {}
}
