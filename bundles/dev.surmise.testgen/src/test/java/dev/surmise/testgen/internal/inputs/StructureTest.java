package dev.surmise.testgen.internal.inputs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.Grammar;
import dev.surmise.testgen.Term;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;

class StructureTest {
    private static final Derived JSON = strict(JsonGrammar.grammar());
    private static final Derived XML = strict(XmlGrammar.grammar());
    private static final Derived CSV = strict(CsvGrammar.grammar());
    private static final List<InputGenerator<?>> ALL = Generators.builtIn();

    @Property(tries = 100, seed = "1")
    void strictJsonParses(@ForAll long seed) throws IOException {
        for (String text : Draws.of(JSON, seed)) {
            JsonReader reader = new JsonReader(new StringReader(text));
            reader.setStrictness(Strictness.STRICT);
            reader.setNestingLimit(Integer.MAX_VALUE);
            assertDoesNotThrow(() -> JsonParser.parseReader(reader), text);
            assertEquals(JsonToken.END_DOCUMENT, reader.peek(), text);
        }
    }

    @Property(tries = 50, seed = "1")
    void strictXmlIsWellFormed(@ForAll long seed) throws Exception {
        SAXParser parser = SAXParserFactory.newInstance().newSAXParser();
        for (String text : Draws.of(XML, seed)) {
            assertDoesNotThrow(() -> parser.parse(new InputSource(new StringReader(text)), new DefaultHandler()), text);
        }
    }

    @Property(tries = 50, seed = "1")
    void strictCsvHasRowsOfOneWidth(@ForAll long seed) throws IOException {
        for (String text : Draws.of(CSV, seed)) {
            try (CSVParser parser = CSVParser.parse(text.replaceAll("[;\t|]", ","), CSVFormat.RFC4180)) {
                assertEquals(
                        1, parser.stream().map(row -> row.size()).distinct().count(), text);
            }
        }
    }

    @Property(tries = 30, seed = "1")
    void stringsMatchTheirPattern(@ForAll long seed) {
        for (String regex : List.of("\\d{2,4}-[^a-z]?(ab|c)+", "(\\w+) \\1", "^\\p{Lu}\\Q.*\\E$")) {
            for (String text :
                    Draws.of(Generators.matching(regex, Pattern.DOTALL).orElseThrow(), seed)) {
                assertTrue(text.matches(regex), text);
            }
        }
    }

    @Property(tries = 30, seed = "1")
    void theSameSeedGivesTheSameInputs(@ForAll long seed) {
        ALL.forEach(it -> assertArrayEquals(
                Draws.of(it, seed).toArray(), Draws.of(it, seed).toArray(), it.name()));
    }

    @Property(tries = 50, seed = "1")
    void arraysKeepTheirStructure(@ForAll long seed) {
        for (double[][] matrix : draw("symmetric matrix", double[][].class, seed)) {
            for (int row = 0; row < matrix.length; row++) {
                int column = row;
                assertArrayEquals(
                        matrix[row],
                        Stream.of(matrix).mapToDouble(other -> other[column]).toArray());
            }
        }
        draw("singular matrix", double[][].class, seed).stream()
                .filter(it -> it.length == 3)
                .forEach(it -> assertEquals(0, determinant(it), 0));
        draw("rotation matrix", double[][].class, 2).forEach(it -> assertEquals(1, determinant(it), 1e-9));
        draw("positive definite matrix", double[][].class, 2).forEach(it -> assertTrue(determinant(it) > 0));
        draw("ragged matrix", double[][].class, seed)
                .forEach(it -> assertEquals(
                        2, Stream.of(it).map(row -> row.length).distinct().count()));
        draw("probabilities", double[].class, seed)
                .forEach(it -> assertEquals(1, DoubleStream.of(it).sum(), 0));
        draw("increasing vector", double[].class, seed)
                .forEach(it -> assertArrayEquals(
                        DoubleStream.of(it).sorted().distinct().toArray(), it));
    }

    private static double determinant(double[][] matrix) {
        return IntStream.range(0, 3)
                .mapToDouble(i -> matrix[0][i]
                        * (matrix[1][(i + 1) % 3] * matrix[2][(i + 2) % 3]
                                - matrix[1][(i + 2) % 3] * matrix[2][(i + 1) % 3]))
                .sum();
    }

    private static <T> List<T> draw(String name, Class<T> type, long seed) {
        InputGenerator<?> generator =
                ALL.stream().filter(it -> it.name().equals(name)).findFirst().orElseThrow();
        return Draws.of(generator, seed).stream().map(type::cast).toList();
    }

    private static Derived strict(Grammar grammar) {
        return Derived.of(new Grammar(
                grammar.name(),
                grammar.rules().stream()
                        .map(rule -> new Grammar.Rule(rule.name(), strict(rule.body())))
                        .toList()));
    }

    private static Term strict(Term term) {
        return new Term(
                term.kind(),
                term.text(),
                term.parts().stream()
                        .filter(it -> it.kind() != Term.Kind.RARE)
                        .map(StructureTest::strict)
                        .toList());
    }
}
