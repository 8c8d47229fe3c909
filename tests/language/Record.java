import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Writes into test programs what the JDK makes of them: {@code java tests/language/Record.java FILE.ham...}
 *
 * <p>It takes object-oriented programs in one file that use no hamster. Use JDK 17, and JDK 25 for
 * {@code current} and {@code later}.
 */
public class Record {
    private static final String TRANSCRIPT_MARK = "//>";
    private static final String ERROR_MARK = " // error";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    /** Calls main() and reports an uncaught exception as the harness does. */
    private static final String LAUNCHER = """
            class Launcher$ {
                public static void main(String[] arguments) {
                    try {
                        new %1$s().main();
                    } catch (Throwable thrown) {
                        int line = java.util.Arrays.stream(thrown.getStackTrace())
                                .filter(frame -> "%1$s.java".equals(frame.getFileName()))
                                .findFirst().get().getLineNumber();
                        System.out.println("[" + thrown.getClass().getSimpleName() + " in line " + line + "]");
                    }
                }
            }
            """;

    public static void main(String[] paths) throws Exception {
        for (String path : paths) record(Path.of(path));
    }

    private static void record(Path program) throws Exception {
        List<String> lines = new ArrayList<>(Files.readAllLines(program));
        lines.removeIf(line -> line.startsWith(TRANSCRIPT_MARK));
        lines.replaceAll(line -> line.replaceFirst(ERROR_MARK + "$", ""));
        while (lines.get(lines.size() - 1).isBlank()) lines.remove(lines.size() - 1);

        String name = program.getFileName().toString().replace(".ham", "");
        Path folder = Files.createTempDirectory("record");
        Path source = Files.writeString(folder.resolve(name + ".java"), wrap(name, lines));
        DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000");
        boolean valid = JAVAC.getTask(null, FILES, complaints, options, null, FILES.getJavaFileObjects(source)).call();
        for (Diagnostic<?> complaint : complaints.getDiagnostics()) {
            if (complaint.getKind() != Diagnostic.Kind.ERROR) continue;
            int index = Math.min((int) complaint.getLineNumber(), lines.size()) - 1;
            System.out.println(program + ":" + (index + 1) + ": " + complaint.getMessage(Locale.ROOT).split("\n")[0]);
            if (!lines.get(index).endsWith(ERROR_MARK)) lines.set(index, lines.get(index) + ERROR_MARK);
        }

        lines.add("");
        for (String line : valid ? run(folder) : List.of("[compile-error]")) {
            lines.add(line.isEmpty() ? TRANSCRIPT_MARK : TRANSCRIPT_MARK + " " + line);
        }
        Files.writeString(program, String.join("\n", lines) + "\n");
        try (var files = Files.list(folder)) {
            for (Path file : files.toList()) Files.delete(file);
        }
        Files.delete(folder);
    }

    /** Opens the class after the imports, keeping the line numbers. */
    private static String wrap(String name, List<String> lines) {
        int header = 0;
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index).matches("(/\\*.*\\*/)?import .*;")) header = index + 1;
        }
        return String.join("\n", lines.subList(0, header)) + (header > 0 ? "\n" : "") + "public class " + name + " {"
                + String.join("\n", lines.subList(header, lines.size())) + "\n}\n" + LAUNCHER.formatted(name);
    }

    private static List<String> run(Path folder) throws Exception {
        Path output = folder.resolve("output");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-Duser.language=de", "-Duser.country=DE",
                "-Dfile.encoding=UTF-8", "-cp", folder.toString(), "Launcher$")
                .redirectOutput(output.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        process.getOutputStream().close();
        boolean ended = process.waitFor(10, TimeUnit.SECONDS);
        process.destroyForcibly().waitFor();
        List<String> transcript = new ArrayList<>(Files.readAllLines(output));
        if (!ended) transcript.add("[deadlock]");
        return transcript;
    }
}
