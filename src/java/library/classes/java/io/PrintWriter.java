package java.io;

import hamster.internal.Formatting;
import java.util.Locale;

/** Buffers nothing: what it is given appears without a flush. */
public class PrintWriter extends Writer {
    protected Writer out;
    private boolean isClosed;
    private boolean hasFailed;

    public PrintWriter(Writer out) {
        this.out = out;
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        this(out);
    }

    public PrintWriter(OutputStream out) {
        this(new OutputStreamWriter(out));
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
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

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, locale, format, arguments);
        } finally {
            // What comes before a faulty argument is still printed.
            write$(text.toString());
        }
        return this;
    }

    public PrintWriter append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintWriter append(char c) {
        print(c);
        return this;
    }

    public void write(int c) {
        print((char) c);
    }

    public void write(String text) {
        write$(text);
    }

    public void write(String text, int offset, int count) {
        write$(text.substring(offset, offset + count));
    }

    public void write(char[] chars) {
        print(chars);
    }

    public void write(char[] chars, int offset, int count) {
        write$(String.valueOf(chars, offset, count));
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
            else out.write(text);
        } catch (IOException failure) {
            hasFailed = true;
        }
    }
}
