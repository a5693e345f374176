package dev.surmise.ui.regex.change;

import dev.surmise.regex.Expectation;
import dev.surmise.regex.Strings;
import dev.surmise.ui.regex.run.Result;
import dev.surmise.ui.regex.source.RegexSite;
import dev.surmise.ui.regex.source.StaticField;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a JUnit Jupiter test of the examples, and of the strings that a repair put right. */
record TestCode(RegexSite site, Result result) {
    String text(String packageName, String name, String owner) {
        return """
                %s%s
                import java.util.regex.Pattern;
                import org.junit.jupiter.api.Test;

                class %s {
                %s%s%s%s    private static Pattern pattern() throws Exception {
                        %s
                    }
                }
                """.formatted(
                        packageName.isEmpty() ? "" : "package " + packageName + ";\n\n",
                        assertions(),
                        name,
                        test(
                                "acceptsRightStrings",
                                result.accepted().stream().map(text -> "check(true, " + Strings.quote(text) + ");")),
                        test(
                                "rejectsWrongStrings",
                                result.rejected().stream().map(text -> "check(false, " + Strings.quote(text) + ");")),
                        test("givesWhatIsExpected", result.met().stream().map(TestCode::assertion)),
                        helpers().indent(4).replaceAll("(?m)^ +$", ""),
                        site.testableField()
                                .map(this::read)
                                .orElseGet(() -> copy(owner))
                                .replace("\n", "\n        "));
    }

    private boolean hasVerdicts() {
        return !result.accepted().isEmpty() || !result.rejected().isEmpty();
    }

    private String assertions() {
        String line = "import static org.junit.jupiter.api.Assertions.%s;\n";
        long splits = result.met().stream()
                .filter(Expectation.Split.class::isInstance)
                .count();
        return (splits > 0 ? line.formatted("assertArrayEquals") : "")
                + (hasVerdicts() || splits < result.met().size() ? line.formatted("assertEquals") : "");
    }

    private String helpers() {
        String run = switch (result.regex().mode()) {
            case MATCHES -> "matches";
            case FIND -> "find";
            case LOOKING_AT -> "lookingAt";
        };
        String check = """
                private static void check(boolean accepted, String text) throws Exception {
                    assertEquals(accepted, pattern().matcher(text).%s(), text);
                }

                """.formatted(run);
        String match = """
                private static String match(String text) throws Exception {
                    java.util.regex.Matcher matcher = pattern().matcher(text);
                    return matcher.%s() ? matcher.group() : null;
                }

                """.formatted(run);
        return (hasVerdicts() ? check : "")
                + (result.met().stream().anyMatch(Expectation.Match.class::isInstance) ? match : "");
    }

    private static String assertion(Expectation expectation) {
        String text = Strings.quote(expectation.text());
        String expected = expectation.expected().stream().map(Strings::quote).collect(Collectors.joining(", "));
        if (expectation instanceof Expectation.Split split) {
            String limit = split.limit() == 0 ? "" : ", " + split.limit();
            return "assertArrayEquals(new String[] {" + expected + "}, pattern().split(" + text + limit + "));";
        }
        String actual = expectation instanceof Expectation.Replacement replacing
                ? "pattern().matcher(" + text + ").replaceAll(" + Strings.quote(replacing.replacement()) + ")"
                : "match(" + text + ")";
        return "assertEquals(" + expected + ", " + actual + ");";
    }

    private static String test(String name, Stream<String> statements) {
        String body = statements.map(statement -> "        " + statement + "\n").collect(Collectors.joining());
        return body.isEmpty() ? "" : "    @Test\n    void " + name + "() throws Exception {\n" + body + "    }\n\n";
    }

    private String read(StaticField field) {
        String opening = "";
        String value = field.type() + "." + field.name();
        if (field.isPrivate()) {
            opening = "java.lang.reflect.Field field = %s.class.getDeclaredField(%s);\nfield.setAccessible(true);\n"
                    .formatted(field.type(), Strings.quote(field.name()));
            value = (field.compiled() ? "(Pattern)" : "(String)") + " field.get(null)";
        }
        String prefix = site.flags().prefix();
        String flags = prefix.isEmpty() ? "" : Strings.quote(prefix) + " + ";
        return opening + "return " + (field.compiled() ? value : "Pattern.compile(" + flags + value + ")") + ";";
    }

    private String copy(String owner) {
        return "// A copy of the regex in " + owner + ". Move that to a constant, and use the constant here.\n"
                + "return Pattern.compile(" + Strings.quote(result.regex().pattern()) + ");";
    }
}
