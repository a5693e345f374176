package dev.surmise.ui.testgen.run;

import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.SourceFile;
import dev.surmise.testgen.report.Tally;
import dev.surmise.ui.report.Progress;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.testgen.request.Request;
import java.util.List;
import java.util.stream.Stream;

/**
 * A run at one moment.
 *
 * @param remarks sentences about the project as a whole
 */
public record Report(Request request, RunState state, List<Stage> classes, List<String> remarks) implements Progress {
    public Report {
        classes = List.copyOf(classes);
        remarks = List.copyOf(remarks);
    }

    public List<Outcome> outcomes() {
        return classes.stream()
                .flatMap(it -> it instanceof Stage.Done done ? Stream.of(done.outcome()) : Stream.empty())
                .toList();
    }

    public List<SourceFile> files() {
        return outcomes().stream().flatMap(it -> it.tests().files().stream()).toList();
    }

    /** The branches of the classes whose search has begun. */
    public Tally branches() {
        List<Tally> all = classes.stream().map(Report::branches).toList();
        return new Tally(
                all.stream().mapToInt(Tally::covered).sum(),
                all.stream().mapToInt(Tally::total).sum());
    }

    private static Tally branches(Stage stage) {
        if (stage instanceof Stage.Searching searching) {
            return new Tally(
                    searching.progress().coveredBranches(), searching.progress().branches());
        }
        return stage instanceof Stage.Done done
                ? Tally.ofBranches(done.outcome().tests().coverage())
                : new Tally(0, 0);
    }
}
