package dev.surmise.timed.uppaal;

import dev.surmise.core.BadInputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The clocks, channels and constants that one template sees. Anything else that is global is refused only if it is used. */
final class Declarations {
    private final Map<String, Meaning> names = new LinkedHashMap<>();
    private final Map<String, Tokens> unreadable = new HashMap<>();

    /** What a name stands for. */
    sealed interface Meaning {}

    record Clock(boolean local) implements Meaning {}

    record Channel(boolean broadcast) implements Meaning {}

    record Constant(long value) implements Meaning {}

    Declarations(XmlElement global, XmlElement local) throws BadInputException {
        for (Tokens all = new Tokens(global); !all.atEnd(); ) {
            Tokens statement = all.statement();
            if (statement.words().contains("priority")) {
                throw statement.unsupported("channel priorities");
            }
            if (!declare(statement, false)) {
                statement.words().forEach(word -> unreadable.putIfAbsent(word, statement));
            }
        }
        for (Tokens all = new Tokens(local); !all.atEnd(); ) {
            Tokens statement = all.statement();
            if (!declare(statement, true)) {
                throw refusal(statement);
            }
        }
    }

    /** Takes the next token as a name. */
    Meaning meaning(Tokens tokens) throws BadInputException {
        String name = tokens.peek();
        Meaning meaning = names.get(name);
        if (meaning != null) {
            tokens.next();
            return meaning;
        }
        if (!isName(name)) {
            throw tokens.unexpected();
        }
        Tokens statement = unreadable.get(name);
        throw statement == null
                ? tokens.refusal("uppaal.undeclared", "'" + name + "' is not declared.")
                : tokens.unsupported("'" + name + "', which is declared as " + construct(statement));
    }

    /** In the order of their declarations. */
    List<String> all(Predicate<Meaning> wanted) {
        return names.entrySet().stream()
                .filter(it -> wanted.test(it.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean declare(Tokens statement, boolean local) {
        boolean broadcast = statement.take("broadcast");
        Optional<Meaning> kind = statement.take("chan")
                ? Optional.of(new Channel(broadcast))
                : statement.take("clock") ? Optional.of(new Clock(local)) : Optional.empty();
        if (kind.isEmpty() && !(statement.take("const") && statement.take("int"))) {
            return statement.words().equals(List.of(";"));
        }
        try {
            do {
                String name = statement.next();
                if (kind.isEmpty()) {
                    statement.expect("=");
                }
                Meaning meaning =
                        kind.isPresent() ? kind.get() : new Constant(new Expression(statement, this).number());
                if (!isName(name) || !List.of(",", ";").contains(statement.peek())) {
                    return false;
                }
                names.put(name, meaning);
            } while (statement.take(","));
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    private static BadInputException refusal(Tokens statement) {
        return statement.unsupported(construct(statement));
    }

    private static String construct(Tokens statement) {
        List<String> words = statement.words();
        if (words.contains("typedef") || words.contains("struct")) {
            return "a type";
        }
        if (words.contains("{") && words.contains("(")) {
            return "a function";
        }
        if (words.contains("[") && !words.get(1).equals("[")) {
            return "an array";
        }
        return switch (words.get(0)) {
            case "urgent" -> "an urgent channel";
            case "const" -> "a constant that is no plain int";
            case "int", "bool", "double", "meta", "string", "scalar" -> "a variable";
            default -> "a declaration other than a plain clock, chan or const int";
        };
    }

    private static boolean isName(String token) {
        return token.matches("[A-Za-z_]\\w*") && !token.equals("not");
    }
}
