package java.io;

import hamster.internal.PieceReader;
import java.nio.charset.Charset;
import java.util.Objects;

public class InputStreamReader extends PieceReader {
    private final InputStream in;
    private final Charset charset;

    public InputStreamReader(InputStream in) {
        this(in, Charset.defaultCharset());
    }

    public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
        this(in, Charset.named$(charsetName));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this.in = Objects.requireNonNull(in);
        this.charset = charset;
    }

    protected String nextPiece$() throws IOException {
        return in.readText$(charset);
    }

    public void exhausted$() {
        in.exhausted$();
    }

    public void close() throws IOException {
        super.close();
        in.close();
    }
}
