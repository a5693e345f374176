package dev.surmise.ui.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** The saved source of a class and its superclasses when they were built. Edits and inserted JML move its lines later. */
public record Snapshot(Map<ICompilationUnit, String> texts) {
    public static final Snapshot NONE = new Snapshot(Map.of());

    private record Lines(List<String> all) implements IRangeComparator {
        Lines(String text) {
            this(text.lines().map(String::strip).toList());
        }

        @Override
        public int getRangeCount() {
            return all.size();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return all.get(index).equals(((Lines) other).all.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    public Snapshot {
        texts = Map.copyOf(texts);
    }

    public static Snapshot of(IType type) throws CoreException {
        List<IType> classes =
                new ArrayList<>(List.of(type.newSupertypeHierarchy(null).getAllSuperclasses(type)));
        classes.add(type);
        Map<ICompilationUnit, String> texts = new HashMap<>();
        for (IType each : classes) {
            if (!each.isBinary() && each.getResource() instanceof IFile file) {
                texts.put(each.getCompilationUnit(), file.readString());
            }
        }
        return new Snapshot(texts);
    }

    /** That of the class's file. */
    public Optional<String> text(IType type) {
        return Optional.ofNullable(type.getCompilationUnit()).map(texts::get);
    }

    /** Where each line of then is now. One that was changed or removed is where that change begins. Both count from 1. */
    public IntUnaryOperator linesNow(IType type) throws JavaModelException {
        Optional<String> then = text(type);
        if (then.isEmpty()) {
            return IntUnaryOperator.identity();
        }
        RangeDifference[] changes = RangeDifferencer.findDifferences(
                new Lines(then.get()), new Lines(type.getCompilationUnit().getSource()));
        return line -> line == 0 ? 0 : moved(line, changes);
    }

    private static int moved(int line, RangeDifference[] changes) {
        int shift = 0;
        for (RangeDifference change : changes) {
            if (line > change.leftEnd()) {
                shift = change.rightEnd() - change.leftEnd();
            } else if (line > change.leftStart()) {
                return change.rightStart() + 1;
            }
        }
        return line + shift;
    }
}
