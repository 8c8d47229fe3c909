package java.time.format;

import hamster.internal.CivilTime;
import hamster.internal.Clocks;
import hamster.internal.DatePattern;
import hamster.internal.DateReader;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.Temporal;
import java.util.Locale;

/** Knows the pattern letters that java.time shares with SimpleDateFormat, and u for the year. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = new DateTimeFormatter("yyyy-MM-dd", null);
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm:ss", null);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("yyyy-MM-dd'T'HH:mm:ss", null);
    public static final DateTimeFormatter ISO_DATE = ISO_LOCAL_DATE;

    private static final String DATE_LETTERS = "GyYuMLwWDdFE";
    private static final String TIME_LETTERS = "aHkKhmsS";

    private final String pattern;
    /** Null for the ISO formats, in which seconds and their fraction are optional. */
    private final Locale locale;

    private DateTimeFormatter(String pattern, Locale locale) {
        this.pattern = pattern;
        this.locale = locale;
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return ofPattern(pattern, Locale.getDefault());
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        for (DatePattern part = new DatePattern(pattern); part.advance(); ) {
            if (part.count > 0 && (DATE_LETTERS + TIME_LETTERS).indexOf(part.letter) < 0) {
                throw new IllegalArgumentException("Unknown pattern letter: " + part.letter);
            }
        }
        return new DateTimeFormatter(pattern, locale);
    }

    public DateTimeFormatter withLocale(Locale locale) {
        return this.locale == null ? this : ofPattern(pattern, locale);
    }

    public String format(Temporal temporal) {
        Duration sinceEpoch = temporal.sinceEpoch$();
        CivilTime time = new CivilTime(sinceEpoch.getSeconds() * 1000);
        String lacking = temporal instanceof LocalDate ? TIME_LETTERS : "";
        if (temporal instanceof LocalTime) lacking = DATE_LETTERS;
        StringBuilder text = new StringBuilder();
        for (DatePattern part = new DatePattern(pattern); part.advance(); ) {
            if (part.count > 0 && lacking.indexOf(part.letter) >= 0) {
                throw new DateTimeException("Unsupported field: " + part.letter);
            }
            if (part.count > 0 && part.letter == 'u') part.letter = 'y';
            if (part.count > 0 && part.letter == 'S') {
                text.append(CivilTime.padded(sinceEpoch.getNano(), 9), 0, part.count);
            } else {
                text.append(part.text(time, locale == null ? Locale.ROOT : locale));
            }
        }
        boolean showsFraction = locale == null && this != ISO_LOCAL_DATE;
        return text + (showsFraction ? Clocks.fraction(sinceEpoch.getNano()) : "");
    }

    public LocalDateTime parse$(String text) {
        String expected = pattern.replace("uu", "yy");
        if (locale == null && text.indexOf(':') == text.lastIndexOf(':')) expected = expected.replace(":ss", "");
        if (locale == null && text.contains(".")) expected += ".SSS";
        DateReader reader = new DateReader(text, locale == null ? Locale.ROOT : locale, true);
        String complaint = "Text '" + text + "' could not be parsed";
        boolean fits = reader.read(expected);
        if (!fits || reader.at < text.length()) {
            complaint += (fits ? ", unparsed text found" : "") + " at index " + reader.at;
            throw new DateTimeParseException(complaint, text, reader.at);
        }
        try {
            LocalDate date = LocalDate.of(reader.year, reader.month, 1);
            // Only the ISO formats refuse a day that the month lacks; the others take its last.
            int day = locale == null || reader.day > 31 ? reader.day : Math.min(reader.day, date.lengthOfMonth());
            LocalTime time = LocalTime.of(reader.hour, reader.minute, reader.second, reader.millisecond * 1000000);
            return date.withDayOfMonth(day).atTime(time);
        } catch (DateTimeException invalid) {
            throw new DateTimeParseException(complaint + ": " + invalid.getMessage(), text, 0);
        }
    }
}
