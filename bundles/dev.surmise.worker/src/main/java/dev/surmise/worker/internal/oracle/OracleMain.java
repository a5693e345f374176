package dev.surmise.worker.internal.oracle;

import dev.surmise.worker.internal.process.ChildJvm;
import dev.surmise.worker.internal.protocol.Unusable;
import dev.surmise.worker.internal.protocol.Words;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The child JVM of a method or an expression. The first request names the code and its class path. */
public final class OracleMain {
    static final String METHOD = "method";
    static final String EXPRESSION = "expression";
    static final String ASK = "ask ";
    static final String UNUSABLE = "unusable ";
    static final String THREW = "threw ";

    private @Nullable Validator validator;

    private OracleMain() {}

    public static void main(String[] arguments) throws IOException {
        ChildJvm.serve(arguments, new OracleMain()::answer, () -> {});
    }

    private String answer(String request) {
        try {
            return validator == null
                    ? load(request)
                    : String.valueOf(validator.accepts(Words.decode(request.substring(ASK.length()))));
        } catch (Unusable e) {
            return UNUSABLE + Words.encode(e.code()) + " " + Words.encode(String.valueOf(e.getMessage()));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            return THREW
                    + Words.encode(Objects.requireNonNullElse(e.getCause(), e).toString());
        } catch (ReflectiveOperationException | IOException | Error e) {
            return THREW + Words.encode(e.toString());
        } finally {
            // An interrupt that users' code leaves behind would close the socket.
            Thread.interrupted();
        }
    }

    private String load(String request) throws Unusable, ReflectiveOperationException, IOException {
        List<String> words =
                Stream.of(request.split(" ")).skip(1).map(Words::decode).toList();
        List<String> classpath = words.subList(1, words.size());
        URL[] urls = new URL[classpath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = Path.of(classpath.get(i)).toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        List<String> hints;
        if (request.startsWith(METHOD)) {
            validator = Validator.named(words.get(0), loader);
            hints = Constants.of(validator.method());
        } else {
            CompiledExpression expression = CompiledExpression.of(words.get(0), classpath, loader);
            validator = expression.validator();
            hints = Constants.around(expression.classFile(), validator.method(), loader);
        }
        return hints.stream().map(Words::encode).collect(Collectors.joining(" ", "ready ", ""));
    }
}
