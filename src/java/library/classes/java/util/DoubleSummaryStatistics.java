package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** What rounding has added to the sum, for Kahan's summation. */
    private double excess;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public void accept(double value) {
        count++;
        double corrected = value - excess;
        double total = sum + corrected;
        excess = Double.isFinite(total) ? total - sum - corrected : 0;
        sum = total;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        return sum - excess;
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / (double) count;
    }

    public String toString() {
        String format = "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return String.format(format, count, getSum(), min, getAverage(), max);
    }
}
