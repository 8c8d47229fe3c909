package java.io;

/** Buffers nothing: what it is given appears without a flush. */
public class BufferedWriter extends Writer {
    private final Writer target;

    public BufferedWriter(Writer target) {
        this.target = target;
    }

    public BufferedWriter(Writer target, int size) {
        this(target);
    }

    public void newLine() throws IOException {
        write('\n');
    }

    public void write(char[] chars, int offset, int count) throws IOException {
        target.write(chars, offset, count);
    }

    public void flush() throws IOException {
        target.flush();
    }

    public void close() throws IOException {
        target.close();
    }
}
