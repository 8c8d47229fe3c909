package java.io;

/** Reads nothing ahead. It only keeps what has been read since the mark. */
public class BufferedInputStream extends FilterInputStream {
    private ByteArrayOutputStream kept;
    private int position;
    private boolean isClosed;

    public BufferedInputStream(InputStream in) {
        super(in);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    public int read() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (unread() > 0) return kept.buf[position++] & 0xFF;
        int value = in.read();
        if (kept != null && value >= 0) {
            kept.write(value);
            position++;
        }
        return value;
    }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        return readEach$(bytes, offset, count);
    }

    public long skip(long count) throws IOException {
        return readNBytes((int) Math.clamp(count, 0, Integer.MAX_VALUE)).length;
    }

    public void mark(int limit) {
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        if (kept != null) rest.write(kept.buf, position, unread());
        kept = rest;
        position = 0;
    }

    public void reset() throws IOException {
        if (kept == null) throw new IOException("Resetting to invalid mark");
        position = 0;
    }

    public void close() throws IOException {
        isClosed = true;
        in.close();
    }

    public boolean markSupported() { return true; }
    public int available() throws IOException { return unread() + in.available(); }
    public boolean wouldWait$() { return unread() == 0 && in.wouldWait$(); }
    private int unread() { return kept == null ? 0 : kept.size() - position; }
}
