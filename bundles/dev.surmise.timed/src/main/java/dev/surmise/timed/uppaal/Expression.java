package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import dev.surmise.timed.automata.Bound.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads whole numbers, and conjunctions that compare clocks with them. */
final class Expression {
    private static final int DEEPEST = 100;

    private final Tokens tokens;
    private final Declarations declarations;
    private int depth;

    /** A comparison of a clock with a number of ticks. */
    record Comparison(String clock, Relation relation, long ticks) {}

    private sealed interface Value {}

    private record Whole(long value) implements Value {}

    private record Reading(String clock) implements Value {}

    private record Condition(boolean possible, List<Comparison> parts) implements Value {}

    Expression(Tokens tokens, Declarations declarations) {
        this.tokens = tokens;
        this.declarations = declarations;
    }

    long number() throws BadInputException {
        return whole(sum());
    }

    /** All of the text, or empty if it is false. */
    Optional<List<Comparison>> condition() throws BadInputException {
        if (tokens.atEnd()) {
            return Optional.of(List.of());
        }
        Value value = conjunction();
        tokens.expectEnd();
        Condition all = asCondition(value);
        return all.possible() ? Optional.of(all.parts()) : Optional.empty();
    }

    private Value conjunction() throws BadInputException {
        List<Value> values = new ArrayList<>();
        do {
            values.add(comparison());
        } while (tokens.take("&&") || tokens.take("and"));
        if (values.size() == 1) {
            return values.get(0);
        }
        List<Comparison> parts = new ArrayList<>();
        boolean possible = true;
        for (Value value : values) {
            possible &= asCondition(value).possible();
            parts.addAll(asCondition(value).parts());
        }
        return new Condition(possible, parts);
    }

    private Value comparison() throws BadInputException {
        Value left = sum();
        List<Relation> relations = tokens.peek().equals("==")
                ? List.of(Relation.AT_LEAST, Relation.AT_MOST)
                : Relation.of(tokens.peek()).stream().toList();
        if (relations.isEmpty()) {
            return left;
        }
        tokens.next();
        Value right = sum();
        boolean mirrored = right instanceof Reading;
        if (mirrored && left instanceof Reading) {
            throw tokens.unsupported("a clock difference");
        }
        long ticks = whole(mirrored ? left : right);
        if (!((mirrored ? right : left) instanceof Reading reading) || ticks < 0) {
            throw tokens.unsupported(ticks < 0 ? "a negative time" : "a comparison without a clock");
        }
        return new Condition(
                true,
                relations.stream()
                        .map(it -> new Comparison(reading.clock(), mirrored ? mirror(it) : it, ticks))
                        .toList());
    }

    private Value sum() throws BadInputException {
        Value value = product();
        while (List.of("+", "-").contains(tokens.peek())) {
            int sign = tokens.next().equals("+") ? 1 : -1;
            Value other = product();
            if (value instanceof Reading && other instanceof Reading) {
                throw tokens.unsupported("a clock difference");
            }
            value = checked(whole(value) + sign * whole(other));
        }
        return value;
    }

    private Value product() throws BadInputException {
        Value value = atom();
        while (List.of("*", "/", "%").contains(tokens.peek())) {
            String operator = tokens.next();
            long left = whole(value);
            long right = whole(atom());
            if (right == 0 && !operator.equals("*")) {
                throw tokens.unsupported("a division by zero");
            }
            value = checked(operator.equals("*") ? left * right : operator.equals("/") ? left / right : left % right);
        }
        return value;
    }

    private Value atom() throws BadInputException {
        String token = tokens.peek();
        if (tokens.take("(") || tokens.take("-")) {
            if (++depth > DEEPEST) {
                throw tokens.unsupported("more than " + DEEPEST + " levels of nesting");
            }
            Value inner = token.equals("(") ? conjunction() : checked(-whole(atom()));
            if (token.equals("(")) {
                tokens.expect(")");
            }
            depth--;
            return inner;
        }
        if (tokens.take("true") || tokens.take("false")) {
            return new Condition(token.equals("true"), List.of());
        }
        if (token.matches("\\d{1,18}")) {
            return checked(Long.parseLong(tokens.next()));
        }
        Declarations.Meaning meaning = declarations.meaning(tokens);
        if (meaning instanceof Declarations.Channel) {
            throw tokens.unsupported("a channel as a value");
        }
        return meaning instanceof Declarations.Constant constant ? new Whole(constant.value()) : new Reading(token);
    }

    private Whole checked(long value) throws BadInputException {
        if (value != (int) value) {
            throw tokens.unsupported("a number of more than 32 bits");
        }
        return new Whole(value);
    }

    private long whole(Value value) throws BadInputException {
        if (value instanceof Whole whole) {
            return whole.value();
        }
        throw tokens.unsupported(value instanceof Reading ? "arithmetic on a clock" : "a condition as a number");
    }

    private Condition asCondition(Value value) throws BadInputException {
        if (value instanceof Reading) {
            throw tokens.unsupported("a clock that is not compared");
        }
        return value instanceof Condition condition ? condition : new Condition(whole(value) != 0, List.of());
    }

    private static Relation mirror(Relation relation) {
        return switch (relation) {
            case LESS -> Relation.GREATER;
            case AT_MOST -> Relation.AT_LEAST;
            case AT_LEAST -> Relation.AT_MOST;
            case GREATER -> Relation.LESS;
        };
    }
}
