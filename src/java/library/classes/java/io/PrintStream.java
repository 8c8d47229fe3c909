package java.io;

import hamster.internal.Formatting;
import java.util.Locale;

/** Each call writes its text in one piece, so that the lines of several threads stay whole. */
public class PrintStream extends OutputStream implements Appendable {
    protected OutputStream out;
    private boolean isClosed;
    private boolean hasFailed;

    public PrintStream(OutputStream out) {
        this.out = out;
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out);
    }

    public void print(String text) {
        write$(text == null ? "null" : text);
    }

    public void print(boolean value) {
        write$("" + value);
    }

    public void print(char value) {
        write$("" + value);
    }

    public void print(int value) {
        write$("" + value);
    }

    public void print(long value) {
        write$("" + value);
    }

    public void print(float value) {
        write$("" + value);
    }

    public void print(double value) {
        write$("" + value);
    }

    public void print(char[] value) {
        write$(String.valueOf(value));
    }

    public void print(Object value) {
        write$("" + value);
    }

    public void println() {
        write$("\n");
    }

    public void println(String value) {
        write$(value + "\n");
    }

    public void println(boolean value) {
        write$(value + "\n");
    }

    public void println(char value) {
        write$(value + "\n");
    }

    public void println(int value) {
        write$(value + "\n");
    }

    public void println(long value) {
        write$(value + "\n");
    }

    public void println(float value) {
        write$(value + "\n");
    }

    public void println(double value) {
        write$(value + "\n");
    }

    public void println(char[] value) {
        write$(String.valueOf(value) + "\n");
    }

    public void println(Object value) {
        write$(value + "\n");
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, locale, format, arguments);
        } finally {
            // What comes before a faulty argument is still printed.
            write$(text.toString());
        }
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public void write(int value) {
        try {
            out.write(value);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void write(byte[] bytes, int offset, int count) {
        try {
            out.write(bytes, offset, count);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void writeText$(String text) {
        write$(text);
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            hasFailed = true;
        }
    }

    public void close() {
        try {
            out.close();
        } catch (IOException failure) {
            hasFailed = true;
        }
        isClosed = true;
    }

    public boolean checkError() {
        return hasFailed;
    }

    private void write$(String text) {
        try {
            if (isClosed) hasFailed = true;
            else out.writeText$(text);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }
}
