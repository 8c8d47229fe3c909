package java.util;

import java.io.Serializable;

public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale("", "");
    public static final Locale GERMAN = new Locale("de", "");
    public static final Locale GERMANY = new Locale("de", "DE");
    public static final Locale ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");
    public static final Locale FRENCH = new Locale("fr", "");
    public static final Locale FRANCE = new Locale("fr", "FR");
    public static final Locale ITALIAN = new Locale("it", "");
    public static final Locale ITALY = new Locale("it", "IT");

    private static Locale standard = GERMANY;

    private final String language;
    private final String country;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale getDefault() {
        return standard;
    }

    public static void setDefault(Locale locale) {
        standard = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public static Locale forLanguageTag(String tag) {
        int dash = tag.indexOf('-');
        return dash < 0 ? new Locale(tag) : new Locale(tag.substring(0, dash), tag.substring(dash + 1));
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String toLanguageTag() {
        return (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country);
    }

    public char decimalSeparator$() {
        boolean usesComma = " de fr it es pt nl da sv nb fi pl cs hu ro el tr ru uk ".contains(" " + language + " ");
        return usesComma && !isSwiss() ? ',' : '.';
    }

    public char groupingSeparator$() {
        if (isSwiss()) return '\u2019';
        if (language.equals("fr")) return '\u202F';
        if (country.equals("AT") || " sv nb fi pl cs hu ru uk ".contains(" " + language + " ")) return '\u00A0';
        return decimalSeparator$() == ',' ? '.' : ',';
    }

    private boolean isSwiss() {
        return country.equals("CH") && !language.equals("fr");
    }

    public String toString() {
        return country.isEmpty() ? language : language + "_" + country;
    }

    public boolean equals(Object other) {
        return other instanceof Locale && other.toString().equals(toString());
    }

    public int hashCode() {
        return toString().hashCode();
    }
}
