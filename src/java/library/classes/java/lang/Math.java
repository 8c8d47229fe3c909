package java.lang;

import hamster.internal.Host;
import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private static final class Dice {
        static final Random RANDOM = new Random(Host.seed());
    }

    private Math() {}

    public static double random() {
        return Dice.RANDOM.nextDouble();
    }

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double rint(double x);

    public static native double pow(double base, double exponent);

    public static native double atan2(double y, double x);

    public static native double hypot(double x, double y);

    public static native double IEEEremainder(double x, double y);

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static float abs(float x) {
        return x > 0 ? x : 0 - x;
    }

    public static float signum(float x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double abs(double x) {
        return x > 0 ? x : 0 - x;
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double max(double a, double b) {
        if (a > b) return a;
        if (a < b) return b;
        // A sum is NaN if either is, and -0.0 only if both are.
        return a == b && a != 0 ? a : a + b;
    }

    public static double min(double a, double b) {
        return a < b ? a : -max(-a, -b);
    }

    public static float max(float a, float b) {
        return (float) max((double) a, (double) b);
    }

    public static float min(float a, float b) {
        return (float) min((double) a, (double) b);
    }

    public static float copySign(float a, float b) {
        return (float) copySign((double) a, (double) b);
    }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) {
        return (int) floor(x + 0.5);
    }

    public static long floorDiv(long a, long b) {
        long quotient = a / b;
        return (a < 0) != (b < 0) && a % b != 0 ? quotient - 1 : quotient;
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long) b);
    }

    public static int floorDiv(int a, int b) {
        return (int) floorDiv((long) a, (long) b);
    }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static int floorMod(int a, int b) {
        return (int) floorMod((long) a, (long) b);
    }

    public static long ceilDiv(long a, long b) {
        long quotient = a / b;
        return (a < 0) == (b < 0) && a % b != 0 ? quotient + 1 : quotient;
    }

    public static long ceilDiv(long a, int b) {
        return ceilDiv(a, (long) b);
    }

    public static int ceilDiv(int a, int b) {
        return (int) ceilDiv((long) a, (long) b);
    }

    public static long ceilMod(long a, long b) {
        return a - ceilDiv(a, b) * b;
    }

    public static int ceilMod(long a, int b) {
        return (int) ceilMod(a, (long) b);
    }

    public static int ceilMod(int a, int b) {
        return (int) ceilMod((long) a, (long) b);
    }

    public static int clamp(long value, int least, int most) {
        return (int) clamp(value, (long) least, (long) most);
    }

    public static long clamp(long value, long least, long most) {
        if (least > most) throw new IllegalArgumentException(least + " > " + most);
        return min(most, max(value, least));
    }

    public static double clamp(double value, double least, double most) {
        if (least != least) throw new IllegalArgumentException("min is NaN");
        if (most != most) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(least, most) > 0) throw new IllegalArgumentException(least + " > " + most);
        return min(most, max(value, least));
    }

    public static float clamp(float value, float least, float most) {
        if (least > most) throw new IllegalArgumentException(least + " > " + most);
        return (float) clamp((double) value, (double) least, (double) most);
    }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static long addExact(long a, long b) {
        return unlessOverflown(a + b, (a + b < a) != (b < 0));
    }

    public static long subtractExact(long a, long b) {
        return unlessOverflown(a - b, (a - b > a) != (b < 0));
    }

    public static long multiplyExact(long a, long b) {
        return unlessOverflown(a * b, a != 0 && a * b / a != b || a == -1 && b == Long.MIN_VALUE);
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long) b);
    }

    private static long unlessOverflown(long result, boolean hasOverflown) {
        if (hasOverflown) throw new ArithmeticException("long overflow");
        return result;
    }

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static int absExact(int x) {
        if (x != Integer.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static long absExact(long x) {
        if (x != Long.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }

    public static double nextUp(double x) {
        if (x != x || x == Double.POSITIVE_INFINITY) return x;
        if (x == 0) return Double.MIN_VALUE;
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1));
    }

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static double ulp(double x) {
        double size = abs(x);
        return size < Double.MAX_VALUE ? nextUp(size) - size : size - nextDown(size);
    }

    public static float nextUp(float x) {
        if (x != x || x == Float.POSITIVE_INFINITY) return x;
        if (x == 0) return Float.MIN_VALUE;
        return Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1));
    }

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static float ulp(float x) {
        float size = abs(x);
        return size < Float.MAX_VALUE ? nextUp(size) - size : size - nextDown(size);
    }

    public static int getExponent(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7FF) - 1023;
    }
}
