package java.time.temporal;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;

public enum ChronoUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS;

    public Duration getDuration() {
        if (compareTo(SECONDS) < 0) return Duration.ofNanos((long) Math.pow(1000, ordinal()));
        long[] seconds = {1, 60, 3600, 43200, 86400, 604800, 2629746, 31556952};
        return Duration.ofSeconds(seconds[ordinal() - SECONDS.ordinal()]);
    }

    public long between(Temporal start, Temporal end) {
        if (compareTo(MONTHS) < 0) return Duration.between(start, end).dividedBy(getDuration());
        LocalDateTime first = LocalDateTime.at$(start.sinceEpoch$());
        LocalDateTime last = LocalDateTime.at$(end.sinceEpoch$());
        if (last.isBefore(first)) return -between(end, start);
        LocalDate lastWholeDay = last.toLocalDate().minusDays(last.toLocalTime().isBefore(first.toLocalTime()) ? 1 : 0);
        return Period.between(first.toLocalDate(), lastWholeDay).toTotalMonths() / (this == YEARS ? 12 : 1);
    }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
    }
}
