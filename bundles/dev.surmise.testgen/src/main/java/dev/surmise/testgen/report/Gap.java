package dev.surmise.testgen.report;

import dev.surmise.core.Words;
import dev.surmise.testgen.Coverage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The branches of one method that no test reaches. Overloads count as one method, and so do its lambdas.
 *
 * @param method as the source calls it, such as {@code parse} or {@code new Builder}
 * @param lines those with a branch that is not reached, in order
 */
public record Gap(String method, List<Coverage.Line> lines) {
    public Gap {
        lines = List.copyOf(lines);
    }

    /** In the order of the source. */
    public static List<Gap> of(String className, Coverage coverage) {
        Map<String, List<Coverage.Line>> byMethod = coverage.lines().stream()
                .filter(line -> line.coveredBranches() < line.branches())
                .sorted(Comparator.comparingInt(Coverage.Line::number))
                .collect(Collectors.groupingBy(line -> name(className, line), LinkedHashMap::new, Collectors.toList()));
        return byMethod.entrySet().stream()
                .map(it -> new Gap(it.getKey(), it.getValue()))
                .toList();
    }

    public int branches() {
        return lines.stream()
                .mapToInt(line -> line.branches() - line.coveredBranches())
                .sum();
    }

    /** The numbers of its lines, each once. There are none if the class file has none. */
    public List<Integer> numbers() {
        return lines.stream()
                .map(Coverage.Line::number)
                .filter(number -> number > 0)
                .distinct()
                .toList();
    }

    /** Such as "parse: 3 branches on lines 12, 40". */
    public String describe() {
        List<String> numbers = numbers().stream().map(String::valueOf).toList();
        String place = (numbers.size() == 1 ? " on line " : " on lines ") + String.join(", ", numbers);
        return method + ": " + Words.count(branches(), "branch", "branches") + (numbers.isEmpty() ? "" : place);
    }

    /** The method whose source holds a line, which for a lambda is the one around it. */
    static String enclosingMethod(Coverage.Line line) {
        String method = line.method().replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
        return switch (method) {
            case "new" -> "<init>";
            case "static" -> "<clinit>";
            default -> method;
        };
    }

    private static String name(String className, Coverage.Line line) {
        String owner = line.owner().substring(line.owner().lastIndexOf('.') + 1).replaceAll("\\$(?=\\D)", ".");
        String prefix = line.owner().equals(className) ? "" : owner + ".";
        String method = enclosingMethod(line);
        return switch (method) {
            case "<init>" -> "new " + owner;
            case "<clinit>" -> "static initializer of " + owner;
            default -> prefix + method;
        };
    }
}
