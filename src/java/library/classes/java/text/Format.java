package java.text;

import java.io.Serializable;

public abstract class Format implements Serializable {
    Format() {}

    abstract String formatObject(Object value);

    public final String format(Object value) {
        return formatObject(value);
    }

    public abstract Object parseObject(String text) throws ParseException;
}
