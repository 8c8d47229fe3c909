package java.awt;

import java.awt.geom.Point2D;
import java.io.Serializable;

public class Point extends Point2D implements Serializable {
    public int x;
    public int y;

    public Point() {}

    public Point(Point other) {
        this(other.x, other.y);
    }

    public Point(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void setLocation(Point other) { setLocation(other.x, other.y); }
    public void setLocation(int x, int y) { move(x, y); }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }

    public void setLocation(double x, double y) {
        this.x = (int) Math.floor(x + 0.5);
        this.y = (int) Math.floor(y + 0.5);
    }

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void translate(int byX, int byY) {
        x += byX;
        y += byY;
    }

    public boolean equals(Object other) {
        return other instanceof Point point ? x == point.x && y == point.y : super.equals(other);
    }
}
