package java.io;

import hamster.internal.PieceReader;
import java.util.Objects;
import java.util.stream.Stream;

public class BufferedReader extends PieceReader {
    private final Reader in;
    private boolean isAfterReturn;

    public BufferedReader(Reader in) {
        this.in = Objects.requireNonNull(in);
    }

    public BufferedReader(Reader in, int size) {
        this(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    protected String nextPiece$() throws IOException {
        return in.readText$();
    }

    public String readLine() throws IOException {
        int c = read();
        if (c < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; c >= 0 && c != '\n' && c != '\r'; c = read()) line.append((char) c);
        isAfterReturn = c == '\r';
        return line.toString();
    }

    public int read() throws IOException {
        int c = super.read();
        if (c == '\n' && isAfterReturn) c = super.read();
        isAfterReturn = false;
        return c;
    }

    public Stream<String> lines() {
        return Stream.generate(() -> readLine()).takeWhile(line -> line != null);
    }

    public boolean ready() throws IOException {
        return super.ready() || in.ready();
    }

    public void exhausted$() {
        in.exhausted$();
    }

    public void close() throws IOException {
        super.close();
        in.close();
    }
}
