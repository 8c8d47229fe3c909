package java.math;

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    public static RoundingMode valueOf(int mode) {
        if (mode < 0 || mode > 7) throw new IllegalArgumentException("argument out of range");
        return values()[mode];
    }

    /** Whether a number that loses a rest other than zero moves away from zero. */
    public boolean goesUp$(boolean isNegative, int restComparedWithHalf, boolean isOdd) {
        if (this == UNNECESSARY) throw new ArithmeticException("Rounding necessary");
        if (this == UP || this == DOWN) return this == UP;
        if (this == CEILING || this == FLOOR) return isNegative == (this == FLOOR);
        return restComparedWithHalf > 0 || restComparedWithHalf == 0 && (this == HALF_UP || this == HALF_EVEN && isOdd);
    }
}
