package java.util;

import hamster.internal.Formatting;
import java.io.Closeable;
import java.io.Flushable;
import java.io.PrintStream;

public final class Formatter implements Closeable, Flushable {
    private final Appendable target;
    private final Locale locale;
    private boolean isClosed;

    public Formatter() {
        this(new StringBuilder());
    }

    public Formatter(Locale locale) {
        this(new StringBuilder(), locale);
    }

    public Formatter(PrintStream target) {
        this(target, Locale.getDefault());
    }

    public Formatter(Appendable target) {
        this(target, Locale.getDefault());
    }

    public Formatter(Appendable target, Locale locale) {
        this.target = target;
        this.locale = locale;
    }

    public Locale locale() {
        return locale;
    }

    public Appendable out() {
        if (isClosed) throw new FormatterClosedException();
        return target;
    }

    public Formatter format(String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        out().append(Formatting.format(locale, format, arguments));
        return this;
    }

    public String toString() {
        return out().toString();
    }

    public void flush() {
        if (out() instanceof Flushable) ((Flushable) target).flush();
    }

    public void close() {
        isClosed = true;
        if (target instanceof Closeable) ((Closeable) target).close();
    }
}
