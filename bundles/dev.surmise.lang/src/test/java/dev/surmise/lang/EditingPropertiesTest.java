package dev.surmise.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.lang.editing.Colouring;
import dev.surmise.lang.editing.Edits;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.internal.parsing.ParsedText;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Mended;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.traces.machines.NamedMachine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
class EditingPropertiesTest {
    private static final List<String> TYPED = List.of(
            "",
            "",
            "",
            "\"",
            "\\",
            "/*",
            "//",
            "{",
            "}",
            "?",
            "!",
            "->",
            "<",
            ",",
            ".",
            "5",
            "s",
            "\n",
            "\r",
            "\uFEFF",
            "💡",
            " location ",
            " automaton ",
            " system ",
            " inputs ",
            " initial ",
            " accepting ",
            " seen ",
            " wait ",
            "/",
            "=",
            "#",
            "-",
            " regex ",
            " like ",
            " accepts ");

    @Property(seed = "1")
    void noQuestionFailsOnMangledText(@ForAll Random random) {
        String text = mangled(random);
        SpecText spec = SpecText.of(text);
        List<Span> spans = new ArrayList<>(spec.folds());
        for (Problem problem : spec.problems(Cancellation.NEVER)) {
            spec.fixes(problem).forEach(fix -> assertNotEquals(text, Edits.apply(text, fix.edits())));
        }
        spec.outline().forEach(symbol -> spans.add(symbol.whole()));
        spec.automata().forEach(sketch -> spans.addAll(sketch.edges()));
        spec.machines().forEach(sketch -> spans.addAll(sketch.edges()));
        Colouring.of(text).forEach(run -> spans.add(run.span()));
        for (int offset = random.nextInt(9) - 2; offset < text.length() + 9; offset += 1 + random.nextInt(30)) {
            spec.complete(offset).forEach(proposal -> spans.add(proposal.replaced()));
            spec.javaTypePrefix(offset).ifPresent(spans::add);
            spec.javaReference(offset).ifPresent(reference -> spans.add(reference.span()));
            spec.occurrences(offset).forEach(occurrence -> spans.add(occurrence.span()));
            spec.hover(offset).ifPresent(hover -> assertFalse(hover.isBlank()));
        }
        spans.forEach(span -> assertTrue(span.offset() >= 0 && span.length() >= 0 && span.end() <= text.length()));
    }

    /** The scanner follows the grammar by hand, and this keeps the two in step. */
    @Property(seed = "2", tries = 600)
    void theScannerAcceptsWhatTheParserDoesAndMendsTheRest(@ForAll Random random) throws BadInputException {
        String text = random.nextBoolean() ? mangled(random) : valid(random);
        Scan scan = Scan.of(text);
        boolean commentsEnd = scan.comments().stream()
                .map(it -> text.substring(it.offset(), it.end()))
                .allMatch(it -> it.startsWith("//") || it.substring(2).endsWith("*/"));
        boolean whole = commentsEnd && scan.all().allMatch(part -> part.state() == Part.State.WHOLE);
        assertEquals(errors(text).stream().noneMatch(it -> it.code().equals("syntax")), whole, text);
        assertEquals(
                scan.blocks().count(),
                ParsedText.of(new Mended(scan).text()).document().eContents().size());
    }

    @Property(seed = "3")
    void noFixOfAWarningMakesAnError(@ForAll Random random) {
        String text = valid(random);
        SpecText spec = SpecText.of(text);
        List<Problem> warnings = new ArrayList<>(spec.problems(Cancellation.NEVER));
        Collections.shuffle(warnings, random);
        warnings.stream().limit(4).flatMap(it -> spec.fixes(it).stream()).forEach(fix -> {
            String fixed = Edits.apply(text, fix.edits());
            assertEquals(List.of(), errors(fixed), fix.title() + " in " + fixed);
        });
    }

    @Property(seed = "4")
    void renamingMakesNoErrorAndReachesEveryUse(@ForAll Random random) throws BadInputException {
        String text = valid(random);
        List<Lexeme> names =
                Scan.of(text).code().stream().filter(it -> it.use().isName()).toList();
        Lexeme old = names.get(random.nextInt(names.size()));
        String name = List.of("fresh", "a \"fresh\" one", "1\\").get(random.nextInt(3));
        String renamed = Edits.apply(text, SpecText.of(text).rename(old.start(), name));
        assertEquals(List.of(), errors(renamed), renamed);
        assertEquals(
                names.stream()
                        .map(it -> it.use() == old.use() && it.name().equals(old.name()) ? name : it.name())
                        .toList(),
                Scan.of(renamed).code().stream()
                        .filter(it -> it.use().isName())
                        .map(Lexeme::name)
                        .toList());
    }

    @Property(seed = "5")
    void editsLeadToTheWantedText(@ForAll Random random) throws BadInputException {
        String text = valid(random);
        String formatted = Specifications.format(text);
        assertEquals(formatted, Edits.apply(text, SpecText.of(text).format()));
        for (String other : List.of(formatted, mangled(random), "")) {
            assertEquals(other, Edits.apply(text, Edits.between(text, other)));
            assertEquals(text, Edits.apply(other, Edits.between(other, text)));
        }
    }

    @Property(seed = "6", tries = 400)
    void aRegexBlockReadsBackAsItWasPrintedOrUpdated(@ForAll Random random) throws BadInputException {
        RegexSamples samples = new RegexSamples(random);
        RegexBlock block = samples.block();
        String text = Specifications.print(block);
        assertEquals(List.of(block), Specifications.parse(text).regexes(), text);
        assertEquals(text, Specifications.format(text));
        String pattern = samples.pattern();
        String updated = Specifications.updatePattern(text, block.name(), pattern);
        assertEquals(
                Optional.of(pattern),
                Specifications.parse(updated).regexes().get(0).pattern(),
                updated);
    }

    private static String valid(Random random) {
        String automaton = automaton(random);
        String regex = Specifications.print(new RegexSamples(random).block());
        return List.of(automaton, regex, regex + automaton).get(random.nextInt(3));
    }

    private static String automaton(Random random) {
        Samples samples = new Samples(random);
        if (random.nextInt(3) == 0) {
            NamedMachine machine = samples.machine(samples.name());
            return random.nextBoolean() ? samples.untidy(machine) : Specifications.print(machine);
        }
        return random.nextBoolean() ? samples.untidy(samples.block()) : Specifications.print(samples.block());
    }

    private static String mangled(Random random) {
        StringBuilder text = new StringBuilder(valid(random));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int start = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), start + random.nextInt(random.nextInt(9) == 0 ? 999 : 6));
            text.replace(start, end, TYPED.get(random.nextInt(TYPED.size())));
        }
        return text.toString();
    }

    private static List<Problem> errors(String text) {
        return SpecText.of(text).problems(Cancellation.NEVER).stream()
                .filter(it -> it.severity() == Problem.Severity.ERROR)
                .toList();
    }
}
