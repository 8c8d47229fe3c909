package hamster.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** System.in. It fetches one line at a time, so that liesZahl and several readers can take turns. */
public final class StandardInput extends InputStream {
    /** How often a program is told that the input has ended. One that still reads on would never stop. */
    private static final int MOST_ENDS = 20;

    /** A line that is being read byte by byte. */
    private byte[] line;
    private int position;
    private int endsReported;
    private boolean isClosed;

    public StandardInput() {}

    private String nextLine() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        String text = Host.readLine();
        if (text != null) return text + "\n";
        if (++endsReported > MOST_ENDS) Host.noInput();
        return null;
    }

    public int read() throws IOException {
        if (wouldWait$()) {
            String text = nextLine();
            if (text == null) return -1;
            line = text.getBytes();
            position = 0;
        }
        return line[position++] & 0xFF;
    }

    public int available() {
        return line == null ? 0 : line.length - position;
    }

    public void close() {
        isClosed = true;
    }

    public boolean wouldWait$() {
        return available() == 0;
    }

    public String readText$(Charset charset) throws IOException {
        if (wouldWait$()) return nextLine();
        String rest = new String(line, position, available());
        line = null;
        return rest;
    }

    public void exhausted$() {
        if (!isClosed) Host.noInput();
    }
}
