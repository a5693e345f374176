package dev.surmise.ui.testgen.view;

import dev.surmise.core.Words;
import dev.surmise.testgen.Coverage;
import dev.surmise.testgen.Finding;
import dev.surmise.testgen.Outcome;
import dev.surmise.testgen.report.Gap;
import dev.surmise.testgen.report.Tally;
import dev.surmise.testgen.report.TestReport;
import dev.surmise.ui.report.Place;
import dev.surmise.ui.report.Row;
import dev.surmise.ui.report.RunState;
import dev.surmise.ui.testgen.run.Report;
import dev.surmise.ui.testgen.run.Stage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.ui.ISharedImages;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/** Lays a report out as a tree. */
final class Rows {
    private static final Optional<ImageDescriptor> CLASS =
            Optional.of(JavaUI.getSharedImages().getImageDescriptor(ISharedImages.IMG_OBJS_CLASS));
    private static final Optional<ImageDescriptor> UNREACHED =
            ResourceLocator.imageDescriptorFromBundle(Rows.class, "icons/unreached.png");

    private Rows() {}

    static String headline(Report report) {
        String scope = report.request().scope().label();
        Tally branches = report.branches();
        if (report.state() == RunState.RUNNING) {
            return "Generating tests for " + scope
                    + (branches.total() == 0 ? "…" : ": " + branches.describe("branch", "branches"));
        }
        if (report.files().isEmpty()) {
            return report.state().headline("No tests for " + scope + ".");
        }
        return report.state()
                .headline(
                        report.outcomes().size() == 1
                                ? "Generated tests for " + scope + "."
                                : TestReport.total(report.outcomes()));
    }

    static List<Row> of(Report report) {
        return Stream.concat(
                        report.remarks().stream().map(it -> note("", it)),
                        report.classes().stream().map(it -> of(it, report.state())))
                .toList();
    }

    private static Row of(Stage stage, RunState state) {
        IType type = stage.subject().type();
        String key = type.getFullyQualifiedName();
        return new Row(
                key,
                CLASS,
                stage.subject().name(),
                summary(stage, state),
                Optional.of(Place.of(type, "", 0)),
                () -> stage instanceof Stage.Done done ? details(key, done) : List.of());
    }

    private static String summary(Stage stage, RunState state) {
        if (stage instanceof Stage.Refused refused) {
            return refused.reason();
        }
        if (stage instanceof Stage.Done done) {
            return TestReport.summary(done.outcome().tests());
        }
        if (state != RunState.RUNNING) {
            return "Not searched.";
        }
        return stage instanceof Stage.Searching searching ? TestReport.progress(searching.progress()) : "Waiting…";
    }

    private static List<Row> details(String key, Stage.Done done) {
        IType type = done.subject().type();
        Outcome outcome = done.outcome();
        List<Row> rows = new ArrayList<>();
        for (Finding finding : outcome.tests().findings()) {
            String text = TestReport.headline(finding);
            rows.add(Row.leaf(
                    key + finding, Row.ERROR, text, finding.description(), Place.of(type, finding.method(), 0)));
        }
        TestReport.notes(outcome).forEach(it -> rows.add(note(key, it)));
        for (Gap gap : TestReport.gaps(outcome)) {
            for (Coverage.Line line : gap.lines()) {
                String text = line.number() == 0 ? gap.method() : "Line " + line.number() + " in " + gap.method();
                Place place = UnreachedMarkers.place(done, line);
                rows.add(Row.leaf(key + line, UNREACHED, text, UnreachedMarkers.describe(line), place));
            }
        }
        Collection<Coverage.Line> lines =
                Tally.byNumber(outcome.tests().coverage()).values();
        if (!lines.isEmpty()) {
            rows.add(new Row(
                    key + " lines",
                    Row.LINE,
                    "Hits by line",
                    "",
                    Optional.empty(),
                    () -> lines.stream().map(it -> hits(key, done, it)).toList()));
        }
        return rows;
    }

    private static Row hits(String key, Stage.Done done, Coverage.Line line) {
        String text = "Line " + line.number();
        Place place = UnreachedMarkers.place(done, line);
        return Row.leaf(key + text, Row.LINE, text, Words.count(line.hits(), "hit", "hits"), place);
    }

    private static Row note(String key, String text) {
        return new Row(key + text, Row.NOTE, text, "", Optional.empty(), List::of);
    }
}
