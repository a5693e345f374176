package dev.surmise.lang.internal.editing;

import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Fix;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Codes;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.Nearest;
import dev.surmise.lang.internal.Patterns;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The quick fixes for errors. */
public final class Fixes {
    private static final Pattern SUGGESTION = Pattern.compile("Did you mean '([a-z]+)'\\?");
    private static final Map<String, String> UNIT_WORDS = Map.of(
            "nano", "ns", "micro", "us", "µ", "us", "milli", "ms", "msec", "ms", "sec", "s", "min", "min", "h", "h",
            "day", "d");

    private final Scan scan;
    private final Lexeme at;

    private Fixes(Scan scan, Lexeme at) {
        this.scan = scan;
        this.at = at;
    }

    public static List<Fix> of(Scan scan, Problem error) {
        return error.range()
                .flatMap(range -> scan.code().stream()
                        .filter(it -> it.start() == range.offset())
                        .findFirst())
                .map(at -> new Fixes(scan, at).find(error))
                .orElse(List.of());
    }

    private List<Fix> find(Problem error) {
        return switch (error.code()) {
            case Codes.SYNTAX -> syntax(error.message());
            case Codes.UNKNOWN_NAME ->
                scan.blockAt(at.start()).map(this::unknownName).orElse(List.of());
            case Codes.DUPLICATE_NAME ->
                scan.partAt(at.start(), Part.Type.LIST)
                        .map(list -> List.of(new Fix("Remove this declaration", Rewrites.undeclare(scan, at))))
                        .orElse(List.of());
            case Codes.DUPLICATE_SYSTEM ->
                scan.partAt(at.start(), Part.Type.SYSTEM)
                        .map(line -> fix("Remove this system", Rewrites.remove(scan, line.span())))
                        .orElse(List.of());
            case Codes.DUPLICATE_LINE ->
                scan.partAt(at.start(), Part.Type.ORACLE)
                        .or(() -> scan.partAt(at.start(), Part.Type.MODE))
                        .map(line -> fix("Remove this " + at.text(), Rewrites.remove(scan, line.span())))
                        .orElse(List.of());
            case Codes.UNKNOWN_MODE ->
                Nearest.find(at.name(), Patterns.MODES).map(List::of).orElse(Patterns.MODES).stream()
                        .map(this::changeTo)
                        .toList();
            case Codes.CONTRADICTORY_EXAMPLE ->
                scan.partAt(at.start(), Part.Type.EXAMPLE)
                        .map(line -> contradiction(line, error))
                        .orElse(List.of());
            case Codes.NO_INITIAL ->
                fix(
                        "Make " + Names.show(at.name()) + " initial",
                        Rewrites.insert(
                                neighbour(neighbour(-2).isKeyword("accepting") ? -2 : -1)
                                        .start(),
                                "initial "));
            case Codes.DUPLICATE_INITIAL -> fix("Remove 'initial'", Rewrites.remove(scan, at.span()));
            case Codes.NONDETERMINISTIC ->
                scan.partAt(at.start(), Part.Type.EDGE)
                        .map(edge -> fix("Remove this edge", Rewrites.remove(scan, edge.span())))
                        .orElse(List.of());
            case Codes.OUTPUT_GUARD -> fix("Change to '>='", new Edit(at.span(), ">="));
            case Codes.UNKNOWN_UNIT -> unknownUnit();
            case Codes.MIXED_UNITS -> mixedUnits();
            default -> List.of();
        };
    }

    private List<Fix> syntax(String message) {
        Matcher suggestion = SUGGESTION.matcher(message);
        if (suggestion.find()) {
            return List.of(changeTo(suggestion.group(1)));
        }
        if (at.is(";")) {
            return fix("Remove the semicolon", Rewrites.remove(scan, at.span()));
        }
        Lexeme before = neighbour(-1);
        if (before.use() == Use.TIME && Time.parse(before.text() + at.text()).isPresent()) {
            return fix(
                    "Change to '" + before.text() + at.text() + "'",
                    new Edit(Span.between(before.start(), at.end()), before.text() + at.text()));
        }
        return scan.all()
                .filter(it -> it.state() == Part.State.UNCLOSED
                        && (it.last().equals(at) || it.last().equals(before)))
                .reduce((outer, inner) -> inner)
                .map(this::close)
                .orElse(List.of());
    }

    private List<Fix> contradiction(Part line, Problem error) {
        Fix removal = new Fix(
                "Remove this example",
                line.first().equals(at)
                        ? List.of(Rewrites.remove(scan, line.span()))
                        : Rewrites.removeItem(scan, line, at));
        if (!error.message().endsWith("Use the mode find.")) {
            return List.of(removal);
        }
        Part block = scan.blockAt(at.start()).orElseThrow();
        Edit find = block.children(Part.Type.MODE)
                .findFirst()
                .map(mode -> Rewrites.respell(scan, mode.last(), "find"))
                .orElseGet(() -> Rewrites.addMember(
                        scan, block, block.code().get(block.pattern().isPresent() ? 4 : 2), "mode find"));
        return List.of(new Fix("Use the mode find", List.of(find)), removal);
    }

    private List<Fix> close(Part part) {
        Lines lines = scan.lines();
        int line = lines.lineOf(part.first().start());
        String indent = scan.text().substring(lines.startOf(line), part.first().start());
        int last = lines.lineOf(part.last().end());
        boolean ownLine = last > line
                && indent.isBlank()
                && scan.text().substring(part.last().end(), lines.endOf(last)).isBlank();
        return fix(
                "Add the missing '}'",
                Rewrites.insert(part.last().end(), (ownLine ? lines.ending() + indent : " ") + "}"));
    }

    private List<Fix> unknownName(Part block) {
        List<Fix> fixes = new ArrayList<>();
        Use other = at.use() == Use.INPUT ? Use.OUTPUT : Use.INPUT;
        if (!at.use().mark().isEmpty() && names(block, other).contains(at.name()) && canTurnInto(other)) {
            fixes.addAll(fix(
                    "Change to '" + at.name() + other.mark() + "'",
                    new Edit(neighbour(1).span(), other.mark())));
        }
        Nearest.find(at.name(), names(block, at.use())).ifPresent(name -> fixes.add(changeTo(name)));
        if (at.use() == Use.RULE) {
            block.children(Part.Type.RULE)
                    .reduce((first, second) -> second)
                    .ifPresent(last -> fixes.addAll(fix(
                            "Create the rule " + Names.show(at.name()),
                            Rewrites.addMember(scan, block, last.last(), at.name() + " = " + Names.quote(at.name())))));
        } else if (at.use() == Use.LOCATION) {
            block.children(Part.Type.LOCATION)
                    .reduce((first, second) -> second)
                    .ifPresent(last -> fixes.addAll(fix(
                            "Create the location " + Names.show(at.name()),
                            Rewrites.addMember(
                                    scan, block, last.last(), "location " + Names.spell(at.name()) + " {}"))));
        } else {
            fixes.addAll(fix(
                    "Declare the " + at.use().word() + " " + Names.show(at.name()),
                    Rewrites.declare(scan, block, at.use(), at.name())));
        }
        return fixes;
    }

    /** In an edge, only a lone trigger can change its direction, and a timed edge allows only lower bounds. */
    private boolean canTurnInto(Use other) {
        return scan.partAt(at.start(), Part.Type.EDGE)
                .map(edge -> edge.first().equals(at)
                        && !neighbour(2).is("/")
                        && neighbour(2).use() != Use.OUTPUT
                        && (other == Use.INPUT
                                || edge.code().stream().noneMatch(it -> it.is("<") || it.is("<=") || it.is(">"))))
                .orElse(true);
    }

    private List<Fix> unknownUnit() {
        String unit = at.name().substring(number().length()).toLowerCase(Locale.ROOT);
        Stream<String> meant = Unit.of(unit).isPresent() || unit.equals("m")
                ? Stream.of(unit.equals("m") ? "min" : unit)
                : UNIT_WORDS.entrySet().stream()
                        .filter(it -> unit.startsWith(it.getKey()))
                        .map(Map.Entry::getValue);
        return meant.filter(it -> !it.isEmpty())
                .map(it -> retime(number() + it))
                .toList();
    }

    private List<Fix> mixedUnits() {
        return number().equals(at.text())
                ? Stream.of("s", "ms", "min")
                        .map(unit -> retime(number() + unit))
                        .toList()
                : List.of(retime(number()));
    }

    private String number() {
        return at.use() == Use.TIME ? at.text().replaceFirst("[^0-9.].*", "") : "";
    }

    private Fix retime(String time) {
        return new Fix("Change to '" + time + "'", List.of(Rewrites.respell(scan, at, time)));
    }

    private Fix changeTo(String name) {
        return new Fix("Change to " + Names.show(name), List.of(Rewrites.respell(scan, at, Names.spell(name))));
    }

    private Lexeme neighbour(int distance) {
        return scan.code()
                .get(Math.max(0, Math.min(scan.code().size() - 1, scan.code().indexOf(at) + distance)));
    }

    private static List<String> names(Part block, Use use) {
        return block.declarations(use).map(Lexeme::name).toList();
    }

    private static List<Fix> fix(String title, Edit edit) {
        return List.of(new Fix(title, List.of(edit)));
    }
}
