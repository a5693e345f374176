package dev.surmise.contracts.internal.writing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.contracts.internal.checks.Call;
import dev.surmise.contracts.internal.checks.Inspector;
import dev.surmise.contracts.internal.terms.Formula;
import dev.surmise.contracts.internal.terms.Frame;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The written Java and the JML say what the search has evaluated. */
class ClauseSourceTest {
    private static final List<Op> ON_NUMBERS =
            List.of(Op.PLUS, Op.MINUS, Op.TIMES, Op.MIN, Op.MAX, Op.BIT_AND, Op.BIT_XOR);

    @Test
    void eachOperatorIsAMethodOfTheChecks() {
        String support = SupportSource.text();
        EnumSet<Op> ownSyntax = EnumSet.range(Op.OLD, Op.GET);
        for (Op op : EnumSet.complementOf(ownSyntax)) {
            String call = ClauseSource.of(new Formula(Formula.Kind.ALWAYS, Term.of(op), ""));
            String method = call.replaceFirst("(?s).*\\s(\\w+\\().*", "$1");
            assertTrue(support.contains("public static Datum " + method), call);
        }
    }

    /** Such JML is Java too, so the compiler tells whether its brackets are right. */
    @Test
    void randomTermsHaveOneValueInAllThreeForms(@TempDir Path folder) throws Exception {
        Random random = new Random(1);
        Call call = new Inspector(ClauseSourceTest.class)
                .call()
                .with("a", 5)
                .with("b", -3)
                .start()
                .returned(null);
        StringBuilder body = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            Term term = term(random, 3);
            Term claim = Term.of(Op.EQUAL, term, Term.number((long)
                    Frame.of(call).value(term).number()));
            body.append(ClauseSource.of(new Formula(Formula.Kind.ALWAYS, claim, claim.toString())))
                    .append("if (!(%s)) throw new AssertionError(\"%1$s\");".formatted(claim));
        }
        Path source = Files.writeString(folder.resolve("Trial.java"), """
                import static surmise.Checks.Arithmetic.*;
                import static surmise.Checks.Datum.*;
                import static surmise.Checks.Logic.*;

                public class Trial {
                    public static long run(long a, long b) {
                        return new surmise.Checks.Inspector(Trial.class).call().with("a", a).with("b", b).check(() -> a, call -> {%s});
                    }
                }
                """.formatted(body));
        try (URLClassLoader loader = compiled(source)) {
            Method run = loader.loadClass("Trial").getMethod("run", long.class, long.class);
            assertEquals(5L, run.invoke(null, 5, -3));
            assertThrows(InvocationTargetException.class, () -> run.invoke(null, 6, -3));
        }
    }

    @Test
    void textsAndNamesStayTextInBothForms(@TempDir Path folder) throws Exception {
        String text = "\"q\" \\u000a \\ */ <b> $1 #\n";
        Formula clause = Formula.invariant(Term.of(Op.EQUAL, Term.now("a$1"), Term.of(Op.TEXT, text)));
        Path source =
                Files.writeString(folder.resolve("Trial.java"), """
                import static surmise.Checks.Datum.*;
                import static surmise.Checks.Logic.*;

                public class Trial {
                    //@ %s
                    public static String run(String a) {
                        return new surmise.Checks.Inspector(Trial.class).call().with("a$1", a).check(() -> a, call -> {%s});
                    }
                }
                """.formatted(clause.jml(), ClauseSource.of(clause)));
        try (URLClassLoader loader = compiled(source)) {
            Method run = loader.loadClass("Trial").getMethod("run", String.class);
            assertEquals(text, run.invoke(null, text));
            Throwable broken = assertThrows(InvocationTargetException.class, () -> run.invoke(null, ""))
                    .getTargetException();
            assertTrue(
                    String.valueOf(broken.getMessage()).startsWith("Broken: " + clause.jml() + "\n"), broken::toString);
        }
        Term subtree = Term.of(Op.REACH, "a$b, c", Term.of(Op.CHILD, "a$b", Term.ELEMENT));
        assertEquals("\\count(n.a$b)", subtree.length().toString());
    }

    private static URLClassLoader compiled(Path source) throws IOException {
        Path support = Files.writeString(source.resolveSibling("Checks.java"), SupportSource.text());
        Path classes = source.resolveSibling("classes");
        String[] arguments = {"--release", "8", "-d", classes.toString(), source.toString(), support.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        return new URLClassLoader(new URL[] {classes.toUri().toURL()});
    }

    private static Term term(Random random, int depth) {
        if (depth == 0) {
            return List.of(Term.now("a"), Term.now("b"), Term.number(-2L), Term.number(7L))
                    .get(random.nextInt(4));
        }
        return random.nextInt(5) == 0
                ? Term.of(Op.NEGATE, term(random, depth - 1))
                : Term.of(
                        ON_NUMBERS.get(random.nextInt(ON_NUMBERS.size())),
                        term(random, depth - 1),
                        term(random, random.nextInt(depth)));
    }
}
