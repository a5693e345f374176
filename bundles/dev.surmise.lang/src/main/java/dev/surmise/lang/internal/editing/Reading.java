package dev.surmise.lang.internal.editing;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.parsing.ParsedText;
import dev.surmise.lang.internal.scanning.Mended;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.syntax.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What Xtext finds in a text: its errors, and as much of its meaning as is whole. */
public record Reading(
        List<Problem> errors, List<Sketch> sketches, List<MachineSketch> machines, List<RegexSketch> regexes) {
    private static final int MOST_SYNTAX_ERRORS = 20;

    public static Reading of(Scan scan) {
        try {
            ParsedText parsed = ParsedText.of(scan.text());
            return of(parsed.errors(), parsed.document(), IntUnaryOperator.identity());
        } catch (BadInputException e) {
            Problem first = e.problems().get(0);
            if (first.range().isEmpty()) {
                return new Reading(e.problems(), List.of(), List.of(), List.of());
            }
            Mended mended = new Mended(scan);
            return of(
                    Stream.concat(
                                    Stream.of(first),
                                    laterErrors(scan, first.range().get()))
                            .toList(),
                    ParsedText.despiteErrors(mended.text()).document(),
                    mended::original);
        }
    }

    private static Reading of(List<Problem> errors, Document document, IntUnaryOperator original) {
        return new Reading(
                errors,
                Sketches.of(document, original),
                MachineSketches.of(document, original),
                RegexSketches.of(document, original));
    }

    /** Each broken edge on a later line is parsed by itself, so its error cannot follow from an earlier one. */
    private static Stream<Problem> laterErrors(Scan scan, Problem.Range first) {
        Lines lines = scan.lines();
        List<Part> faulty = new ArrayList<>();
        for (Part location :
                scan.blocks().flatMap(it -> it.children(Part.Type.LOCATION)).toList()) {
            boolean afterFault = location.state() != Part.State.WHOLE;
            for (Part edge : location.children()) {
                boolean broken = edge.state() == Part.State.BROKEN;
                if (broken && !afterFault && lines.lineOf(edge.first().start()) >= first.line()) {
                    faulty.add(edge);
                }
                afterFault = broken || location.state() != Part.State.WHOLE;
            }
        }
        return faulty.stream().limit(MOST_SYNTAX_ERRORS - 1).flatMap(edge -> errorIn(scan, edge, lines).stream());
    }

    private static Optional<Problem> errorIn(Scan scan, Part edge, Lines lines) {
        String opening = "automaton A { location L { ";
        Span span = edge.span();
        try {
            ParsedText.of(opening + scan.text().substring(span.offset(), span.end()));
            return Optional.empty();
        } catch (BadInputException e) {
            Problem problem = e.problems().get(0);
            String message = problem.message().replace("The file ends too early.", "This edge is not finished.");
            return problem.range()
                    .map(it -> new Span(it.offset() - opening.length() + span.offset(), it.length()))
                    .map(it -> Problem.error(problem.code(), message, it.in(lines)));
        }
    }
}
