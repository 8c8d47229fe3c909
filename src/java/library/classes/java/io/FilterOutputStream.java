package java.io;

public class FilterOutputStream extends OutputStream {
    protected OutputStream out;

    public FilterOutputStream(OutputStream out) {
        this.out = out;
    }

    public void write(int value) throws IOException { out.write(value); }
    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException {
        try {
            flush();
        } finally {
            out.close();
        }
    }
}
