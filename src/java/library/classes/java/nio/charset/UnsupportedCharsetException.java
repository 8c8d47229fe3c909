package java.nio.charset;

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String charsetName) {
        super(charsetName);
    }

    public String getCharsetName() {
        return getMessage();
    }
}
