package dev.surmise.core;

import java.util.List;
import java.util.stream.Collectors;

/** A user's input cannot be used. Whoever supplied the text knows its file name, and adds it. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;

    public BadInputException(List<Problem> problems) {
        super(problems.stream().map(Problem::message).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public BadInputException(String code, String message) {
        this(List.of(Problem.error(code, message)));
    }

    public BadInputException(String code, String message, Problem.Range range) {
        this(List.of(Problem.error(code, message, range)));
    }

    public List<Problem> problems() {
        return problems;
    }
}
