package dev.surmise.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpFilesTest {
    private final Path root;
    private final Path help;

    HelpFilesTest(@TempDir Path folder) {
        root = folder.resolve("repository");
        help = folder.resolve("help");
    }

    @Test
    void keepsTablesPicturesAndGitHubsAnchors() throws IOException {
        file("README.md", "[go](docs/a.md#the---out-option-1) [out](https://example.org/a.md)");
        file("docs/a.svg", "<svg/>");
        file("docs/a.md", """
                # A & B
                ## The `--out` option
                ## The `--out` option
                ![picture](a.svg)

                | x |
                | --- |
                | `a \\| b` |
                """);

        assertEquals(List.of(), convert().brokenLinks());

        assertHas("html/README.html", "href=\"docs/a.html#the---out-option-1\"");
        assertHas("html/README.html", "href=\"https://example.org/a.md\"");
        assertHas("html/docs/a.html", "<title>A &amp; B</title>");
        assertHas("html/docs/a.html", "href=\"../../manual.css\"");
        assertHas("html/docs/a.html", "<h2 id=\"the---out-option-1\">");
        assertHas("html/docs/a.html", "<td><code>a | b</code></td>");
        assertHas("html/docs/a.html", "src=\"a.svg\"");
        assertHas("html/docs/a.svg", "<svg/>");
    }

    @Test
    void givesLinkedSourcesAndFoldersPagesOfTheirOwn() throws IOException {
        file("README.md", "[all](examples)");
        file("examples/two words/A.java", "List<String> a;");
        file("examples/target/A.class", "");

        assertEquals(List.of(), convert().brokenLinks());

        assertHas("html/README.html", "href=\"examples.html\"");
        assertHas("html/examples.html", "<a href=\"examples/two%20words/A.java.html\">two words/A.java</a>");
        assertHas("html/examples/two words/A.java.html", "<pre><code>List&lt;String&gt; a;");
        assertFalse(Files.exists(help.resolve("html/examples/target")));
    }

    @Test
    void namesEachBrokenLinkAndKeepsItsText() throws IOException {
        file("README.md", "# Top\n[a](gone.md) [b](#nowhere) [c](#top) [d](../outside.md) [e](100%) ![f](gone.png)");
        file("../outside.md", "");

        assertEquals(
                List.of("gone.md", "#nowhere", "../outside.md", "100%", "gone.png").stream()
                        .map(link -> "README.md: " + link)
                        .toList(),
                convert().brokenLinks());

        assertHas("html/README.html", "<a>a</a>");
    }

    @Test
    void takesTheContentsFromTheReadmesTable() throws IOException {
        file("README.md", """
                # Book
                [First in the text](b.md)

                | page | what it covers |
                | --- | --- |
                | [Say "a"](a.md) | See [b](b.md#part) and [c](c.md) |
                | [Bee](b.md) | More |
                """);
        file("a.md", "# A");
        file("b.md", "# B\n## Part\n### Detail");
        file("c.md", "# C");

        convert();

        assertHas("toc.xml", """
                <toc label="Book" topic="html/README.html">
                  <topic label="Say &quot;a&quot;" href="html/a.html">
                    <topic label="C" href="html/c.html">
                    </topic>
                  </topic>
                  <topic label="Bee" href="html/b.html">
                    <topic label="Part" href="html/b.html#part">
                    </topic>
                  </topic>
                </toc>
                """);
    }

    private Manual convert() throws IOException {
        Manual manual = Manual.read(root);
        HelpFiles.write(manual, help);
        return manual;
    }

    private void file(String path, String text) throws IOException {
        Path file = root.resolve(path).normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private void assertHas(String path, String part) throws IOException {
        String text = Files.readString(help.resolve(path));
        assertTrue(text.contains(part), text);
    }
}
