package java.time;

public final class Period {
    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }

    public static Period ofYears(int count) {
        return of(count, 0, 0);
    }

    public static Period ofMonths(int count) {
        return of(0, count, 0);
    }

    public static Period ofWeeks(int count) {
        return of(0, 0, 7 * count);
    }

    public static Period ofDays(int count) {
        return of(0, 0, count);
    }

    public static Period between(LocalDate start, LocalDate end) {
        int months = 12 * (end.getYear() - start.getYear()) + end.getMonthValue() - start.getMonthValue();
        int days = end.getDayOfMonth() - start.getDayOfMonth();
        if (months > 0 && days < 0) {
            months--;
            days = (int) (end.toEpochDay() - start.plusMonths(months).toEpochDay());
        } else if (months < 0 && days > 0) {
            months++;
            days -= end.lengthOfMonth();
        }
        return of(months / 12, months % 12, days);
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return 12L * years + months;
    }

    public boolean equals(Object other) {
        return other instanceof Period && other.toString().equals(toString());
    }

    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    public String toString() {
        String text = (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M");
        return "P" + text + (days == 0 && !text.isEmpty() ? "" : days + "D");
    }
}
