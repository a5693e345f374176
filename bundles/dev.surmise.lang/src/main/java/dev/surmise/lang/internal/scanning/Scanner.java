package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.internal.Keywords;
import dev.surmise.lang.internal.scanning.Part.State;
import dev.surmise.timed.automata.Bound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Splits any text into statements. It follows Surmise.xtext, but a fault costs only the rest of its line, where the
 * generated parser often loses the rest of the file. It also needs no injector, which takes a second to start.
 */
final class Scanner {
    private final Cursor at;
    private final RegexLines regex;

    Scanner(Cursor at) {
        this.at = at;
        regex = new RegexLines(at);
    }

    List<Part> file() {
        List<Part> parts = new ArrayList<>();
        while (true) {
            int start = at.index();
            at.allow(Part.Type.AUTOMATON);
            at.allow(Part.Type.REGEX);
            at.allow(Part.Type.GRAMMAR);
            at.enter(Keywords.OF_AUTOMATON);
            if (at.word("automaton") && at.declaration(Use.AUTOMATON) && at.word("{")) {
                parts.add(body(Part.Type.AUTOMATON, start, this::member, at::atBlock));
            } else if (at.index() == start && regex.header()) {
                at.enter(Keywords.OF_REGEX);
                parts.add(body(Part.Type.REGEX, start, this::regexLine, at::atBlock));
            } else if (at.index() == start && at.word("grammar") && at.declaration(Use.GRAMMAR) && at.word("{")) {
                at.enter(List.of());
                parts.add(body(Part.Type.GRAMMAR, start, this::rule, at::atBlock));
            } else if (at.atEnd() && at.index() == start) {
                return parts;
            } else {
                parts.add(broken(Part.Type.UNKNOWN, start, at::atBlock));
            }
        }
    }

    private Part body(Part.Type type, int start, Supplier<Optional<Part>> statement, BooleanSupplier outside) {
        List<Part> children = new ArrayList<>();
        while (!at.word("}")) {
            Optional<Part> child = outside.getAsBoolean() ? Optional.empty() : statement.get();
            if (child.isEmpty()) {
                at.giveUp();
                return new Part(type, State.UNCLOSED, at.since(start), children);
            }
            children.add(child.get());
        }
        return new Part(type, State.WHOLE, at.since(start), children);
    }

    private Optional<Part> member() {
        int start = at.index();
        at.allow(Part.Type.LOCATION);
        at.allow(Part.Type.SCENARIO);
        if (at.word("system")) {
            return statement(Part.Type.SYSTEM, start, system());
        }
        for (Use use : List.of(Use.INPUT, Use.OUTPUT, Use.CLOCK)) {
            if (at.word(use.word() + "s")) {
                return statement(Part.Type.LIST, start, at.separated(",", () -> at.declaration(use)));
            }
        }
        if (at.word("scenario")) {
            return named(Part.Type.SCENARIO, Use.SCENARIO, start, this::step);
        }
        if (at.word("initial")) {
            at.word("accepting");
        } else if (at.word("accepting")) {
            at.word("initial");
        }
        return at.word("location")
                ? named(Part.Type.LOCATION, Use.LOCATION, start, this::edge)
                : statement(Part.Type.UNKNOWN, start, false);
    }

    private Optional<Part> regexLine() {
        int start = at.index();
        at.allow(Part.Type.ORACLE);
        at.allow(Part.Type.EXAMPLE);
        if (at.word("oracle")) {
            return statement(Part.Type.ORACLE, start, regex.oracle());
        }
        if (at.word("mode")) {
            return statement(Part.Type.MODE, start, regex.mode());
        }
        boolean whole = regex.example();
        return statement(at.index() > start ? Part.Type.EXAMPLE : Part.Type.UNKNOWN, start, whole);
    }

    /** Brackets are counted, not descended into, so any depth is safe. */
    private Optional<Part> rule() {
        int start = at.index();
        if (!at.ruleHead()) {
            return statement(Part.Type.UNKNOWN, start, false);
        }
        int open = 0;
        boolean afterTerm = false;
        while (true) {
            if (afterTerm && at.word("|")) {
                afterTerm = false;
            } else if (at.word("(")) {
                open++;
                afterTerm = false;
            } else {
                boolean closes = afterTerm && open > 0 && at.word(")");
                if (!closes && !at.pattern() && !at.rule()) {
                    return statement(Part.Type.RULE, start, afterTerm && open == 0);
                }
                open -= closes ? 1 : 0;
                afterTerm = true;
                if (!at.word("?") && !at.word("*")) {
                    at.word("+");
                }
            }
        }
    }

    private Optional<Part> named(Part.Type type, Use use, int start, Supplier<Optional<Part>> statement) {
        return at.declaration(use) && at.word("{")
                ? Optional.of(body(type, start, statement, () -> at.atMember() || at.atBlock()))
                : statement(type, start, false);
    }

    private boolean system() {
        boolean command = at.atEnd() || at.atString(1) || at.peek(1).text().isEmpty();
        boolean program = command && (at.word("command") || at.word("connect"));
        boolean named = program
                ? at.string() && (!at.word("unit") || at.reference(Use.UNIT))
                : at.separated(".", () -> at.reference(Use.CLASS));
        // Only a program is offered a tolerance, but one after a class is read, to be refused in so many words.
        return named
                && (!at.word("resolution") || at.time())
                && (!((program || at.peek(0).is("tolerance")) && at.word("tolerance")) || at.time());
    }

    private Optional<Part> edge() {
        int start = at.index();
        at.allow(Part.Type.EDGE);
        boolean whole = (at.word("when") ? silentGuard() : triggerAndGuard())
                && (!at.word("reset") || at.separated(",", () -> at.reference(Use.CLOCK)))
                && at.word("->")
                && at.reference(Use.LOCATION)
                && traffic();
        return statement(Part.Type.EDGE, start, whole);
    }

    /** Without its number, the word at the start of a line is more likely the next edge's input. */
    private boolean traffic() {
        boolean possible = !at.peek(0).startsLine() || at.peek(1).use() == Use.TIME;
        return !(possible && at.word("seen")) || at.number();
    }

    private boolean triggerAndGuard() {
        return (at.marked(Use.INPUT) ? !at.word("/") || outputs() : outputs())
                && (!at.word("when") || at.separated("and", this::bound));
    }

    /** A clock may be named true. */
    private boolean silentGuard() {
        boolean compared = Bound.Relation.of(at.peek(1).text()).isPresent();
        return (!compared && at.word("true")) || at.separated("and", this::bound);
    }

    private boolean outputs() {
        int count = 0;
        while (at.marked(Use.OUTPUT)) {
            count++;
        }
        return count > 0;
    }

    private boolean bound() {
        return at.reference(Use.CLOCK) && (at.word(">=") || at.word(">") || at.word("<=") || at.word("<")) && at.time();
    }

    private Optional<Part> step() {
        int start = at.index();
        return statement(
                Part.Type.STEP, start, at.marked(Use.INPUT) || at.marked(Use.OUTPUT) || (at.word("wait") && at.time()));
    }

    /** Empty if the text ends before the statement starts. */
    private Optional<Part> statement(Part.Type type, int start, boolean whole) {
        if (whole) {
            return Optional.of(new Part(type, State.WHOLE, at.since(start), List.of()));
        }
        if (at.atEnd() && at.index() == start) {
            return Optional.empty();
        }
        return Optional.of(
                broken(type, start, () -> at.peek(0).startsLine() || at.peek(0).is("}") || resumes(type)));
    }

    private boolean resumes(Part.Type type) {
        boolean atOutput = at.peek(1).is("!") && type == Part.Type.STEP;
        return (type == Part.Type.EDGE || type == Part.Type.STEP) && (at.peek(1).is("?") || atOutput);
    }

    /** Skips to where reading can go on. The body of a faulty location or scenario goes with it. */
    private Part broken(Part.Type type, int start, BooleanSupplier resumes) {
        at.giveUp();
        boolean mayHaveBody = type == Part.Type.UNKNOWN || type == Part.Type.LOCATION || type == Part.Type.SCENARIO;
        boolean inBody = false;
        while (!at.atEnd()) {
            boolean bodyGoesOn = inBody && !at.atMember() && !at.atBlock();
            if (at.index() > start && !bodyGoesOn && resumes.getAsBoolean()) {
                break;
            }
            inBody = at.peek(0).is("{") ? mayHaveBody : inBody && !at.peek(0).is("}");
            if (at.marked(Use.INPUT) || at.marked(Use.OUTPUT)) {
                at.giveUp();
            } else {
                at.skip();
            }
        }
        return new Part(type, State.BROKEN, at.since(start), List.of());
    }
}
