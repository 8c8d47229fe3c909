package java.text;

import java.util.Locale;

public class DecimalFormatSymbols {
    private char decimalSeparator;
    private char groupingSeparator;
    private String currencySymbol;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        decimalSeparator = locale.decimalSeparator$();
        groupingSeparator = locale.groupingSeparator$();
        currencySymbol = switch (locale.getCountry()) {
            case "DE", "AT", "FR", "IT", "ES", "NL" -> "€";
            case "US", "CA" -> "$";
            case "GB" -> "£";
            case "CH" -> "CHF";
            default -> "¤";
        };
    }

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return decimalSeparator;
    }

    public void setDecimalSeparator(char separator) {
        decimalSeparator = separator;
    }

    public char getGroupingSeparator() {
        return groupingSeparator;
    }

    public void setGroupingSeparator(char separator) {
        groupingSeparator = separator;
    }

    public String getCurrencySymbol() {
        return currencySymbol;
    }

    public void setCurrencySymbol(String symbol) {
        currencySymbol = symbol;
    }
}
