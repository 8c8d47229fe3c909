package java.io;

public class DataInputStream extends FilterInputStream {
    public DataInputStream(InputStream in) {
        super(in);
    }

    public final boolean readBoolean() throws IOException { return readNumber(1) != 0; }
    public final byte readByte() throws IOException { return (byte) readNumber(1); }
    public final int readUnsignedByte() throws IOException { return (int) readNumber(1); }
    public final short readShort() throws IOException { return (short) readNumber(2); }
    public final int readUnsignedShort() throws IOException { return (int) readNumber(2); }
    public final char readChar() throws IOException { return (char) readNumber(2); }
    public final int readInt() throws IOException { return (int) readNumber(4); }
    public final long readLong() throws IOException { return readNumber(8); }
    public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }
    public final double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }

    public final void readFully(byte[] bytes) throws IOException {
        for (int index = 0; index < bytes.length; index++) bytes[index] = readByte();
    }

    /** Takes each byte for a character, as the JDK does. */
    public final String readLine() throws IOException {
        String line = in.readText$(java.nio.charset.StandardCharsets.ISO_8859_1);
        if (line == null || !line.endsWith("\n")) return line;
        return line.substring(0, line.length() - (line.endsWith("\r\n") ? 2 : 1));
    }

    private long readNumber(int bytes) throws IOException {
        long value = 0;
        while (bytes-- > 0) {
            int next = in.read();
            if (next < 0) throw new EOFException();
            value = value << 8 | next;
        }
        return value;
    }
}
