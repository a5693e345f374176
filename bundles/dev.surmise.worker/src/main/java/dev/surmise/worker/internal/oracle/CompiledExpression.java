package dev.surmise.worker.internal.oracle;

import dev.surmise.worker.RunningOracle;
import dev.surmise.worker.internal.protocol.Unusable;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A Java expression in {@code s}, compiled in memory. */
final class CompiledExpression extends ClassLoader {
    private static final String NAME = "SurmiseExpression";
    private static final String START = "import java.math.*; import java.net.*; import java.time.*;"
            + " import java.util.*; import java.util.regex.*; public class " + NAME + " {"
            + " static boolean verdict(Boolean b) { return b != null && b; }"
            + " static boolean verdict(Object o) { return true; }"
            + " public static boolean test(String s) throws Throwable {";

    private final Map<String, ByteArrayOutputStream> classFiles = new HashMap<>();

    private CompiledExpression(ClassLoader parent) {
        super(parent);
    }

    static CompiledExpression of(String text, List<String> classpath, ClassLoader loader) throws Unusable, IOException {
        CompiledExpression compiled = new CompiledExpression(loader);
        String expression = text.replaceFirst("[\\s;]+\\z", "");
        String before = START + " var value =\n";
        Optional<Diagnostic<?>> error =
                compiled.compile(before + expression + "\n; return verdict(value); } }", classpath);
        // The call of a void method compiles only as a statement.
        if (error.isPresent()
                && (expression.isEmpty()
                        || compiled.compile(START + expression + "\n; return true; } }", classpath)
                                .isPresent())) {
            throw explain(error.get(), expression, error.get().getPosition() - before.length());
        }
        return compiled;
    }

    Validator validator() throws ReflectiveOperationException {
        return new Validator(loadClass(NAME).getMethod("test", String.class), null);
    }

    byte[] classFile() {
        return Objects.requireNonNull(classFiles.get(NAME)).toByteArray();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ByteArrayOutputStream file = classFiles.get(name);
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, file.toByteArray(), 0, file.size());
    }

    /** Returns the first error. */
    private Optional<Diagnostic<?>> compile(String source, List<String> classpath) throws Unusable, IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new Unusable("no-compiler", "An expression needs a JDK, and this Java has no compiler.");
        }
        JavaFileObject file = new SimpleJavaFileObject(URI.create(NAME + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options =
                List.of("-proc:none", "-sourcepath", "", "-cp", String.join(File.pathSeparator, classpath));
        try (JavaFileManager files = new InMemory(compiler.getStandardFileManager(found, Locale.ROOT, null))) {
            compiler.getTask(null, files, found, options, null, List.of(file)).call();
        }
        return found.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .<Diagnostic<?>>map(diagnostic -> diagnostic)
                .findFirst();
    }

    private static Unusable explain(Diagnostic<?> error, String expression, long position) {
        String message = error.getMessage(Locale.ROOT)
                .replaceAll("\\s*location: class " + NAME, "")
                .replaceAll("\\s*\\n\\s*symbol:\\s*", ": ")
                .replaceAll("\\s*\\n\\s*", "; ");
        boolean missing = error.getCode().matches(".*(cant\\.resolve|doesnt\\.exist).*");
        int column = (int) Math.max(0, Math.min(position, expression.length()));
        return new Unusable(
                missing ? RunningOracle.NOT_ON_CLASSPATH : "bad-expression",
                "The expression does not compile: " + message + "\n  " + expression.replaceAll("\\p{Cc}", " ") + "\n  "
                        + " ".repeat(column) + "^");
    }

    private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            classFiles.put(name, bytes);
            return new SimpleJavaFileObject(URI.create(NAME + kind.extension), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }
    }
}
