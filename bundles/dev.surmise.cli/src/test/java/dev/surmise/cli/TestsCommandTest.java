package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class TestsCommandTest {
    private static final String SIGN = """
            package shop;
            public class Sign {
                public static int of(boolean minus) { return minus ? -1 : 1; } // <script>&lt;
                private static int unused(int n) { return n > 0 ? 1 : 0; }
                static class Inner { int one() { return 1; } }
            }
            """;

    private final Terminal terminal;

    TestsCommandTest(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    private void compile(String name, String source) throws IOException {
        String file = terminal.write("src/main/java/" + name + ".java", source).toString();
        String classes = terminal.folder().resolve("classes").toString();
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-d", classes, file));
    }

    private static Terminal.Result tests(Terminal where, String line) {
        return where.run(("tests --classpath classes --out out --max-evaluations 200 " + line).split(" "));
    }

    private JsonObject report() throws IOException {
        return JsonParser.parseString(terminal.read("r.json")).getAsJsonObject();
    }

    @Test
    void theManualShowsWhatItsExampleGives() throws IOException {
        String page = ManualTest.page("tests.md");
        compile(
                "examples/PageRange",
                Files.readString(Terminal.ROOT.resolve("examples/src/main/java/examples/PageRange.java")));
        String command =
                ManualTest.block(page, "sh").replaceFirst("(?s).*surmise ", "").strip();

        String report = terminal.run((command + " --classpath classes").split(" "))
                .exits(0)
                .err();

        // How many tests it takes is the search's own affair.
        ManualTest.block(page, "text")
                .lines()
                .forEach(line -> assertTrue(report.contains(line.replaceFirst(".*: \\d+ tests", "")), report));
        assertTrue(
                terminal.read("new-tests/examples/PageRangeGeneratedTest.java").contains("assertThrows("));
    }

    @Test
    void theManualsGrammarReachesWhatTheCodeGivesNoHintOf() throws IOException {
        compile("shop/Filter", """
                package shop;
                public class Filter {
                    public static int negations(String query) {
                        return new StringBuilder(query).reverse().indexOf("( ton") >= 0 ? 1 : 0;
                    }
                }
                """);
        terminal.write("Query.surmise", ManualTest.block(ManualTest.page("input-generators.md"), "surmise"));
        tests(terminal, "shop.Filter").exits(0).says("cover 1 of 2 branches");
        tests(terminal, "shop.Filter --spec Query.surmise --force").exits(0).says("cover 2 of 2 branches");
    }

    @Test
    void aBrokenClassDoesNotStopItsPackageAndTheReportsTellOfBoth() throws IOException {
        compile("shop/Sign", SIGN.replace("\n", "\r\n"));
        compile("shop/Marker", "package shop; interface Marker { void mark(); }");
        terminal.write("classes/shop/Broken.class", "no class");
        terminal.write("out/shop/SignGeneratedTest.java", "old");

        tests(terminal, "shop --jobs 2 --force --report r.json --report r.html")
                .exits(2)
                .says("shop.Broken: No tests were generated.")
                .says("Not reached in unused: 2 branches on line 4")
                .says("2 classes, 1 without tests");

        assertTrue(terminal.read("out/shop/SignGeneratedTest.java").contains("Sign.of(true)"));
        assertEquals(1, report().get("version").getAsInt());
        JsonObject sign = report().getAsJsonArray("classes").get(1).getAsJsonObject();
        assertEquals("{\"covered\":2,\"total\":4}", sign.get("branches").toString());
        assertTrue(terminal.read("r.html").contains("// &lt;script>&amp;lt;</tr>"));
    }

    @Test
    @Timeout(300)
    void aClassThatIsFullyCoveredDoesNotWaitForItsTimeLimit() throws IOException {
        compile(
                "shop/Flag",
                "package shop; public class Flag { public static int of(boolean on) { return on ? 1 : 2; } }");
        terminal.run("tests", "shop.Flag", "--classpath=classes", "--out=out", "--time-limit=3600")
                .exits(0)
                .says("cover 2 of 2 branches");
    }

    @Test
    void badInputIsRefusedBeforeTheSearch() throws IOException {
        compile("shop/Sign", SIGN);
        tests(terminal, "Sign").exits(2).says("Did you mean shop.Sign?");
        tests(terminal, "src/main/java/shop/Sign.java").exits(2).says("Did you mean shop.Sign?");
        tests(terminal, "shop.Sign#off").exits(2).says("no code for a method 'off'. It has: Sign, of,");
        tests(terminal, "shop --shard 0/2").exits(2).says("I from 1 to N");
        tests(terminal, "shop --report pom.xml").exits(2).says("must end in .html or .json");
        terminal.write("out/shop/SignInnerCrashTest.java", "mine");
        tests(terminal, "shop.Sign.Inner").exits(2).says("SignInnerCrashTest.java: error: The file exists.");
        assertEquals("mine", terminal.read("out/shop/SignInnerCrashTest.java"));
        assertFalse(terminal.has("out/shop/SignInnerGeneratedTest.java"));
    }

    @Test
    void shardsShareThePackagesClassesAndAStoppedRunStillReports() throws IOException {
        for (String name : List.of("A", "B", "C")) {
            compile("shop/cart/" + name, "package shop.cart; class " + name + " { int one() { return 1; } }");
        }
        List<String> seen = new ArrayList<>();
        for (String shard : List.of("1/2", "2/2")) {
            tests(new Terminal(terminal.folder(), 0, () -> true), "shop --report r.json --shard " + shard)
                    .exits(3);
            report().getAsJsonArray("classes")
                    .forEach(it -> seen.add(it.getAsJsonObject().get("class").getAsString()));
        }
        assertEquals(Stream.of("A", "C", "B").map(name -> "shop.cart." + name).toList(), seen);
        tests(terminal, "shop --shard 4/4").exits(0).says("has 0 of the 3 classes");
    }
}
