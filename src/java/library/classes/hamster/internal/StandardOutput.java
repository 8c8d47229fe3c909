package hamster.internal;

import java.io.OutputStream;

/** What lies behind System.out or System.err. */
public final class StandardOutput extends OutputStream {
    private final int channel;
    /** The bytes so far of a character that is being written in UTF-8. */
    private byte[] started;
    private int count;

    public StandardOutput(int channel) {
        this.channel = channel;
    }

    public void write(int value) {
        if (started == null) started = new byte[4];
        started[count++] = (byte) value;
        int first = started[0] & 0xFF;
        if (count < (first < 0xC0 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4)) return;
        writeText$(new String(started, 0, count));
        count = 0;
    }

    public void writeText$(String text) {
        Host.write(channel, text);
    }
}
