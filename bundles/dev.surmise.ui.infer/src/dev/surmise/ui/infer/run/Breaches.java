package dev.surmise.ui.infer.run;

import dev.surmise.traces.checking.Breach;
import dev.surmise.traces.checking.TraceReport;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;

/**
 * Puts the breaches of a state machine on lines of the workspace.
 *
 * @param files finds a file by what a trace's place calls it
 */
record Breaches(String machine, Function<String, Optional<IFile>> files) {
    /** Code without debug information has no line. */
    private static final Pattern PLACE = Pattern.compile("(.*):(\\d+)", Pattern.DOTALL);

    /** Each way to break the machine has its turn, so that a common one does not use up all markers. */
    Stream<Check.Finding> of(TraceReport result) {
        return IntStream.iterate(0, turn -> turn + 1)
                .mapToObj(turn -> result.breaches().stream()
                        .takeWhile(breach -> turn < breach.cases().size())
                        .map(breach -> finding(breach, breach.cases().get(turn)))
                        .toList())
                .takeWhile(round -> !round.isEmpty())
                .flatMap(round -> round.stream().flatMap(Optional::stream));
    }

    private Optional<Check.Finding> finding(Breach breach, Breach.Case trace) {
        Matcher place = PLACE.matcher(trace.place());
        boolean hasLine = place.matches();
        return files.apply(hasLine ? place.group(1) : trace.place())
                .map(file -> new Check.Finding(
                        file,
                        hasLine ? Integer.parseInt(place.group(2)) : 1,
                        machine + ": " + breach.message() + " (" + trace.history() + ")"));
    }
}
