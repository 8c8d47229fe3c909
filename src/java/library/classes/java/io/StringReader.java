package java.io;

import hamster.internal.PieceReader;
import java.util.Objects;

public class StringReader extends PieceReader {
    private String unread;

    public StringReader(String text) {
        unread = Objects.requireNonNull(text);
    }

    protected String nextPiece$() {
        String text = unread;
        unread = null;
        return text;
    }

    public boolean ready() throws IOException {
        return true;
    }

    public void close() {
        super.close();
    }
}
