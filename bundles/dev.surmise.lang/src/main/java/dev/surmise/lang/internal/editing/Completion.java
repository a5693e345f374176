package dev.surmise.lang.internal.editing;

import dev.surmise.core.time.Time;
import dev.surmise.core.time.Unit;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.scanning.Expected;
import dev.surmise.lang.internal.scanning.Lexeme;
import dev.surmise.lang.internal.scanning.Part;
import dev.surmise.lang.internal.scanning.Scan;
import dev.surmise.lang.internal.scanning.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes what the text before the cursor can go on with. */
public final class Completion {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+)?(?=[a-z]*$)");

    private final Scan scan;
    private final int offset;
    private final int start;
    private final Expected expected;
    private final Optional<Part> block;
    private final List<Proposal> proposals = new ArrayList<>();

    private record Template(String label, Part.Type type, String detail, String snippet) {}

    private static final List<Template> TEMPLATES = List.of(
            new Template(
                    "automaton",
                    Part.Type.AUTOMATON,
                    "a block to learn a Java class into",
                    "automaton ${1:Name} {\n  system ${2:com.acme.Adapter}$0\n}"),
            new Template(
                    "state machine",
                    Part.Type.AUTOMATON,
                    "the allowed orders of events",
                    "automaton ${1:Name} {\n  inputs ${2:event}\n\n  initial accepting location ${3:Start} {\n    $0\n  }\n}"),
            new Template(
                    "regex",
                    Part.Type.REGEX,
                    "a pattern with examples",
                    "regex ${1:Name} = /${2:pattern}/ {\n  accepts \"${3:good}\"\n  rejects \"${4:bad}\"$0\n}"),
            new Template(
                    "grammar",
                    Part.Type.GRAMMAR,
                    "inputs for generated tests",
                    "grammar ${1:Name} {\n  ${2:start} = \"${3:text}\"$0\n}"),
            new Template(
                    "oracle",
                    Part.Type.ORACLE,
                    "a Java method that knows better",
                    "oracle ${1:com.acme.Checks}#${2:isValid}$0"),
            new Template(
                    "match", Part.Type.EXAMPLE, "a text and its first match", "match \"${1:text}\" -> \"${2:text}\"$0"),
            new Template(
                    "split",
                    Part.Type.EXAMPLE,
                    "a text and its parts",
                    "split \"${1:a,b}\" -> \"${2:a}\", \"${3:b}\"$0"),
            new Template(
                    "replace",
                    Part.Type.EXAMPLE,
                    "a text, a replacement and the result",
                    "replace \"${1:text}\" with \"${2:replacement}\" -> \"${3:result}\"$0"),
            new Template("location", Part.Type.LOCATION, "a state with its edges", "location ${1:Name} {\n  $0\n}"),
            new Template(
                    "scenario", Part.Type.SCENARIO, "an example run", "scenario \"${1:what it shows}\" {\n  $0\n}"),
            new Template(
                    "edge", Part.Type.EDGE, "an input and its answer", "${1:input}? / ${2:output}! -> ${3:Target}$0"),
            new Template("event edge", Part.Type.EDGE, "an event that is allowed here", "${1:event}? -> ${2:Target}$0"),
            new Template(
                    "timed edge",
                    Part.Type.EDGE,
                    "an output that comes by itself",
                    "${1:output}! when ${2:clock} >= ${3:5s} -> ${4:Target}$0"),
            new Template(
                    "silent time-out",
                    Part.Type.EDGE,
                    "a step that time takes, without an output",
                    "when ${1:clock} >= ${2:5s} -> ${3:Target}$0"));

    public Completion(Scan scan, int cursor) {
        this.scan = scan;
        offset = Math.max(0, Math.min(cursor, scan.text().length()));
        start = scan.code().stream()
                .filter(it -> it.start() < offset && offset <= it.end() && isTyped(it))
                .mapToInt(Lexeme::start)
                .findFirst()
                .orElse(offset);
        expected = Scan.of(scan.text().substring(0, start)).expected();
        block = scan.blockAt(offset);
    }

    public List<Proposal> proposals() {
        if (inComment()) {
            return List.of();
        }
        for (Use use : expected.uses()) {
            if (use == Use.TIME) {
                Matcher number = NUMBER.matcher(typed());
                if (number.lookingAt() && isPhysical()) {
                    units(number.group());
                }
            } else if (use == Use.UNIT) {
                units("");
            } else if (use.isName()) {
                names(use);
            }
        }
        expected.words().stream()
                .filter(this::fits)
                .forEach(word -> add(word, Phrases.gist(word), Proposal.Kind.KEYWORD, word));
        TEMPLATES.stream()
                .filter(it -> expected.starts().contains(it.type()))
                .filter(it -> fits(it.label()))
                .forEach(it -> {
                    String snippet = isPhysical() ? it.snippet() : it.snippet().replace(":5s}", ":5}");
                    boolean first = it.type() == Part.Type.LOCATION && !has("initial");
                    add(it.label(), it.detail(), Proposal.Kind.TEMPLATE, (first ? "initial " : "") + snippet);
                });
        return proposals;
    }

    public Optional<Span> javaTypePrefix() {
        if (inComment() || !expected.uses().contains(Use.CLASS)) {
            return Optional.empty();
        }
        int from = start;
        while (from > 0
                && (scan.text().charAt(from - 1) == '.'
                        || Character.isJavaIdentifierPart(scan.text().charAt(from - 1)))) {
            from--;
        }
        return Optional.of(Span.between(from, offset));
    }

    /** Words, strings and times grow as one types, and so does the start of an arrow. */
    private static boolean isTyped(Lexeme lexeme) {
        return lexeme.use() == Use.TIME
                || lexeme.text().startsWith("\"")
                || lexeme.is("-")
                || Names.isWord(lexeme.text());
    }

    private boolean inComment() {
        return scan.comments().stream().anyMatch(it -> {
            boolean closed =
                    scan.text().startsWith("/*", it.offset()) && scan.text().startsWith("*/", it.end() - 2);
            return it.offset() < offset && offset <= it.end() - (closed ? 1 : 0);
        });
    }

    private boolean fits(String word) {
        return switch (word) {
            case "{", "}", ",", ".", "=", "#", "-", "true", "(", ")", "|", "?", "*", "+" -> false;
            case "initial", "oracle", "mode" -> !has(word);
            case "system" -> !has(word) && !isMachine();
            case "outputs", "clocks", "scenario", "/", "edge", "timed edge", "silent time-out" -> !isMachine();
            case "seen", "event edge" -> isMachine();
            case "accepting" ->
                Stream.of("system", "outputs", "clocks", "scenario").noneMatch(this::has);
            case "when", "reset" ->
                block.stream()
                        .flatMap(it -> it.declarations(Use.CLOCK))
                        .findAny()
                        .isPresent();
            case "<", "<=", ">" -> !inTimedEdge();
            default -> true;
        };
    }

    private boolean isMachine() {
        return has("accepting");
    }

    private boolean inTimedEdge() {
        return scan.all()
                .filter(it -> it.type() == Part.Type.EDGE && it.first().start() < start)
                .reduce((first, second) -> second)
                .filter(it -> it.first().use() != Use.INPUT)
                .isPresent();
    }

    /** Whether the block has this keyword, apart from the word that is being typed. */
    private boolean has(String keyword) {
        return code().anyMatch(it -> it.isKeyword(keyword));
    }

    /** Times have units unless the system line or another time says otherwise. */
    private boolean isPhysical() {
        if (has("system")) {
            return !(has("command") || has("connect")) || has("unit");
        }
        return code().filter(it -> it.use() == Use.TIME)
                .flatMap(it -> Time.parse(it.text()).stream())
                .filter(it -> !it.isZero())
                .findFirst()
                .map(Time::physical)
                .orElse(true);
    }

    private Stream<Lexeme> code() {
        return block.stream().flatMap(it -> it.code().stream()).filter(it -> it.start() != start || start == offset);
    }

    /** Before the first learning, scenarios use names that nothing declares yet. */
    private void names(Use use) {
        boolean learned = has("location") || use == Use.RULE;
        code().filter(it -> it.use() == use && (it.declares() || !learned))
                .map(Lexeme::name)
                .distinct()
                .map(name -> Names.spell(name) + use.mark())
                .forEach(text -> add(text, use.word(), Proposal.Kind.NAME, text));
    }

    private void units(String number) {
        Stream.of(Unit.values())
                .filter(unit -> unit != Unit.NONE)
                .forEach(unit -> add(
                        number + unit.symbol(),
                        unit.name().toLowerCase(Locale.ROOT),
                        Proposal.Kind.KEYWORD,
                        number + unit.symbol()));
    }

    private void add(String label, String detail, Proposal.Kind kind, String snippet) {
        String typed = unquoted(typed());
        if (unquoted(label).regionMatches(true, 0, typed, 0, typed.length())) {
            proposals.add(new Proposal(label, detail, kind, Span.between(start, end(kind, snippet)), snippet));
        }
    }

    /** A name replaces the rest of the one at the cursor, and does not double its ? or !. */
    private int end(Proposal.Kind kind, String snippet) {
        if (kind != Proposal.Kind.NAME || start == offset) {
            return offset;
        }
        int end = scan.lexemeAt(start + 1)
                .filter(it -> it.use().isName() && it.start() == start)
                .map(Lexeme::end)
                .orElse(offset);
        boolean marked = snippet.endsWith("?") || snippet.endsWith("!");
        return marked && (scan.text().startsWith("?", end) || scan.text().startsWith("!", end)) ? end + 1 : end;
    }

    private String typed() {
        return scan.text().substring(start, offset);
    }

    private static String unquoted(String text) {
        return text.startsWith("\"") ? text.substring(1) : text;
    }
}
