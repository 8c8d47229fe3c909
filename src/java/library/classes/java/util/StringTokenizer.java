package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    private boolean isDelimiter(int at) {
        return delimiters.indexOf(text.charAt(at)) >= 0;
    }

    private int tokenStart(int at) {
        while (!returnsDelimiters && at < text.length() && isDelimiter(at)) at++;
        return at;
    }

    private int tokenEnd(int at) {
        if (isDelimiter(at)) return at + 1;
        while (at < text.length() && !isDelimiter(at)) at++;
        return at;
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        int start = tokenStart(position);
        if (start == text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) count++;
        return count;
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }
}
