package java.io;

public class DataOutputStream extends FilterOutputStream {
    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    public void write(int value) throws IOException {
        out.write(value);
        written++;
    }

    public final int size() { return written; }
    public final void writeBoolean(boolean value) throws IOException { write(value ? 1 : 0); }
    public final void writeByte(int value) throws IOException { write(value); }
    public final void writeShort(int value) throws IOException { writeLowest(2, value); }
    public final void writeChar(int value) throws IOException { writeLowest(2, value); }
    public final void writeInt(int value) throws IOException { writeLowest(4, value); }
    public final void writeLong(long value) throws IOException { writeLowest(8, value); }
    public final void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }
    public final void writeDouble(double value) throws IOException { writeLong(Double.doubleToLongBits(value)); }

    public final void writeBytes(String text) throws IOException {
        for (char unit : text.toCharArray()) write(unit);
    }

    public final void writeChars(String text) throws IOException {
        for (char unit : text.toCharArray()) writeChar(unit);
    }

    private void writeLowest(int count, long value) throws IOException {
        byte[] bytes = new byte[count];
        for (int index = 0; index < count; index++) bytes[index] = (byte) (value >> 8 * (count - 1 - index));
        out.write(bytes, 0, count);
        written += count;
    }
}
