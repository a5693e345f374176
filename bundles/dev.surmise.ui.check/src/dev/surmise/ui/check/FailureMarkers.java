package dev.surmise.ui.check;

import dev.surmise.lang.Specifications;
import dev.surmise.lang.checking.BlockReport;
import dev.surmise.lang.checking.Item;
import dev.surmise.lang.checking.Status;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;

/** Keeps a marker on each place that the last check of its block found at fault. */
final class FailureMarkers {
    static final String BLOCK = "dev.surmise.block";
    static final String SCENARIO_NAME = "dev.surmise.scenarioName";
    static final String SCENARIO = "dev.surmise.scenario";

    private static final String TYPE = "dev.surmise.ui.check.failure";

    /** The workspace refuses an attribute of more than 65,535 bytes. */
    private static final int LONGEST_TEXT = 20_000;

    private FailureMarkers() {}

    /** A check that was stopped has not shown that the earlier failures are gone. So they stay. */
    static void replace(IFile file, String checked, List<BlockReport> reports) throws CoreException {
        ICoreRunnable update = monitor -> {
            if (!file.exists()) {
                return;
            }
            String text = file.readString();
            Set<String> present = Stream.concat(
                            SpecText.of(text).automata().stream().map(Sketch::name),
                            SpecText.of(text).regexes().stream()
                                    .map(it -> it.block().name()))
                    .collect(Collectors.toSet());
            for (IMarker marker : file.findMarkers(TYPE, false, IResource.DEPTH_ZERO)) {
                String block = marker.getAttribute(BLOCK, "");
                if (!present.contains(block)
                        || reports.stream().anyMatch(it -> it.name().equals(block) && it.status() != Status.STOPPED)) {
                    marker.delete();
                }
            }
            for (BlockReport report : reports) {
                for (Item problem : report.problems()) {
                    file.createMarker(TYPE, attributes(report.name(), problem, text.equals(checked)));
                }
            }
        };
        file.getWorkspace().run(update, file, IWorkspace.AVOID_UPDATE, null);
    }

    private static Map<String, ?> attributes(String block, Item problem, boolean unchanged) {
        String message = problem.inOneLine();
        Map<String, Serializable> attributes = new HashMap<>();
        attributes.put(IMarker.SEVERITY, IMarker.SEVERITY_ERROR);
        attributes.put(IMarker.MESSAGE, message.substring(0, Math.min(message.length(), LONGEST_TEXT)));
        attributes.put(BLOCK, block);
        // In a file that was saved during the check, the place may have moved.
        problem.range().filter(range -> unchanged).ifPresent(range -> {
            attributes.put(IMarker.LINE_NUMBER, range.line());
            attributes.put(IMarker.CHAR_START, range.offset());
            attributes.put(IMarker.CHAR_END, range.offset() + range.length());
        });
        problem.test().ifPresent(test -> {
            String printed = Specifications.print(test);
            if (printed.length() <= LONGEST_TEXT) {
                attributes.put(SCENARIO_NAME, test.name());
                attributes.put(SCENARIO, printed);
            }
        });
        return attributes;
    }
}
