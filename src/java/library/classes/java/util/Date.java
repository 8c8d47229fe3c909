package java.util;

import hamster.internal.CivilTime;
import hamster.internal.Moment;
import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;

public class Date implements Serializable, Cloneable, Comparable<Date>, Moment {
    private long time;

    public Date() {
        time = System.currentTimeMillis();
    }

    public Date(long time) {
        this.time = time;
    }

    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        time = CivilTime.time(1900 + year, month, day, hour, minute, second);
    }

    private CivilTime civil() {
        return new CivilTime(time);
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public int getYear() {
        return civil().year - 1900;
    }

    public int getMonth() {
        return civil().month;
    }

    public int getDate() {
        return civil().day;
    }

    public int getDay() {
        return civil().weekday;
    }

    public int getHours() {
        return civil().hour;
    }

    public int getMinutes() {
        return civil().minute;
    }

    public int getSeconds() {
        return civil().second;
    }

    private void moveToDay(int year, int month, int day) {
        time = CivilTime.days(1900 + year, month, day) * CivilTime.DAY + Math.floorMod(time, CivilTime.DAY);
    }

    public void setYear(int year) {
        moveToDay(year, getMonth(), getDate());
    }

    public void setMonth(int month) {
        moveToDay(getYear(), month, getDate());
    }

    public void setDate(int day) {
        moveToDay(getYear(), getMonth(), day);
    }

    public void setHours(int hour) {
        time += (hour - getHours()) * 3600000L;
    }

    public void setMinutes(int minute) {
        time += (minute - getMinutes()) * 60000L;
    }

    public void setSeconds(int second) {
        time += (second - getSeconds()) * 1000L;
    }

    public boolean before(Date other) {
        return time < other.time;
    }

    public boolean after(Date other) {
        return time > other.time;
    }

    public int compareTo(Date other) {
        return Long.compare(time, other.time);
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).time == time;
    }

    public int hashCode() {
        return Long.hashCode(time);
    }

    public Object clone() {
        return super.clone();
    }

    public String field$(char letter, Locale locale) {
        return civil().field(letter, locale);
    }

    public String toString() {
        return field$('c', Locale.US);
    }

    public String toLocaleString() {
        return DateFormat.getDateTimeInstance().format(this);
    }

    public String toGMTString() {
        return new SimpleDateFormat("d MMM yyyy HH:mm:ss 'GMT'", Locale.US).format(this);
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(time);
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }
}
