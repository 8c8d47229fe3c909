package java.text;

import hamster.internal.CivilTime;
import hamster.internal.DatePattern;
import hamster.internal.DateReader;
import java.util.Date;
import java.util.Locale;

public class SimpleDateFormat extends DateFormat {
    private final Locale locale;
    private String pattern;

    public SimpleDateFormat() {
        this("dd.MM.yy, HH:mm");
    }

    public SimpleDateFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public void applyPattern(String pattern) {
        for (DatePattern part = new DatePattern(pattern); part.advance(); ) {
            if (part.count > 0 && "GyYMLwWDdFEuaHkKhmsSzZX".indexOf(part.letter) < 0) {
                throw new IllegalArgumentException("Illegal pattern character '" + part.letter + "'");
            }
        }
        this.pattern = pattern;
    }

    public String toPattern() {
        return pattern;
    }

    public String format(Date date) {
        CivilTime time = new CivilTime(date.getTime());
        StringBuilder text = new StringBuilder();
        for (DatePattern part = new DatePattern(pattern); part.advance(); ) text.append(part.text(time, locale));
        return text.toString();
    }

    public Date parse(String text) throws ParseException {
        DateReader reader = new DateReader(text, locale, false);
        if (reader.read(pattern) && (isLenient || reader.isInRange())) return new Date(reader.time());
        throw new ParseException("Unparseable date: \"" + text + "\"", reader.at);
    }
}
