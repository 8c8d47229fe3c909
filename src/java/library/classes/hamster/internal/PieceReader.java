package hamster.internal;

import java.io.IOException;
import java.io.Reader;
import java.util.Objects;

/** A reader that gets its text in pieces and hands it on in any portions. */
public abstract class PieceReader extends Reader {
    private String piece = "";
    private int position;
    private boolean isClosed;

    /** Null at the end. */
    protected abstract String nextPiece$() throws IOException;

    /** Whether there is a character, fetching a piece if need be. */
    private boolean fill() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        while (position == piece.length()) {
            String next = nextPiece$();
            if (next == null) return false;
            piece = next;
            position = 0;
        }
        return true;
    }

    public int read() throws IOException {
        return fill() ? piece.charAt(position++) : -1;
    }

    public int read(char[] chars, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, chars.length);
        if (count == 0) return 0;
        if (!fill()) return -1;
        int taken = Math.min(count, piece.length() - position);
        piece.getChars(position, position + taken, chars, offset);
        position += taken;
        return taken;
    }

    public String readText$() throws IOException {
        if (!fill()) return null;
        String rest = piece.substring(position);
        position = piece.length();
        return rest;
    }

    public boolean ready() throws IOException {
        return position < piece.length();
    }

    public void close() throws IOException {
        isClosed = true;
    }
}
