package java.awt.geom;

public abstract class Point2D implements Cloneable {
    public static class Double extends Point2D {
        public double x;
        public double y;

        public Double() {}

        public Double(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public double getX() { return x; }
        public double getY() { return y; }
        public String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }

        public void setLocation(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    protected Point2D() {}

    public abstract double getX();
    public abstract double getY();
    public abstract void setLocation(double x, double y);

    public void setLocation(Point2D other) { setLocation(other.getX(), other.getY()); }
    public double distanceSq(double x, double y) { return distanceSq(getX(), getY(), x, y); }
    public double distanceSq(Point2D other) { return distanceSq(getX(), getY(), other.getX(), other.getY()); }
    public double distance(double x, double y) { return distance(getX(), getY(), x, y); }
    public double distance(Point2D other) { return distance(getX(), getY(), other.getX(), other.getY()); }

    public static double distanceSq(double x1, double y1, double x2, double y2) {
        return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
    }

    public static double distance(double x1, double y1, double x2, double y2) {
        return Math.sqrt(distanceSq(x1, y1, x2, y2));
    }

    public boolean equals(Object other) {
        return other instanceof Point2D point && getX() == point.getX() && getY() == point.getY();
    }

    /** The JDK's number, since programs see it in the order of a hash table. */
    public int hashCode() {
        return Long.hashCode(java.lang.Double.doubleToLongBits(getX()) ^ java.lang.Double.doubleToLongBits(getY()) * 31);
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
