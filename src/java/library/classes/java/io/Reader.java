package java.io;

public abstract class Reader implements Closeable {
    protected Reader() {}

    public abstract int read(char[] chars, int offset, int count) throws IOException;

    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public long skip(long count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("skip value is negative");
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public boolean ready() throws IOException {
        return false;
    }

    /** Some more text, as much as comes without waiting twice, or null at the end. */
    public String readText$() throws IOException {
        char[] chars = new char[1024];
        int count = read(chars, 0, chars.length);
        return count < 0 ? null : String.valueOf(chars, 0, count);
    }

    /** Told when a Scanner needs more than the reader had. */
    public void exhausted$() {}
}
