package hamster.internal;

import java.time.DateTimeException;

/** What the classes of java.time share. */
public final class Clocks {
    public static final long NANOS_PER_SECOND = 1000000000;
    public static final long SECONDS_PER_DAY = 86400;

    private Clocks() {}

    public static int checked(String field, int value, int least, int most) {
        if (value >= least && value <= most) return value;
        String range = field.equals("DayOfMonth") ? "1 - 28/31" : least + " - " + most;
        throw new DateTimeException("Invalid value for " + field + " (valid values " + range + "): " + value);
    }

    /** A point and three, six or nine digits, or nothing for 0. */
    public static String fraction(int nanos) {
        String digits = CivilTime.padded(nanos, 9);
        while (digits.endsWith("000")) digits = digits.substring(0, digits.length() - 3);
        return nanos == 0 ? "" : "." + digits;
    }
}
