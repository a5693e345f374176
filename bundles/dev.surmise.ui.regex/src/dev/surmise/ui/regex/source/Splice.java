package dev.surmise.ui.regex.source;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;

/** Text to put in place of a stretch of a string. */
public record Splice(int start, int end, String text) {
    private record Characters(String text) implements IRangeComparator {
        @Override
        public int getRangeCount() {
            return text.length();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return text.charAt(index) == ((Characters) other).text.charAt(otherIndex);
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    /** The splices, in order, that turn one string into the other. */
    public static List<Splice> between(String before, String after) {
        return Stream.of(RangeDifferencer.findDifferences(new Characters(before), new Characters(after)))
                .map(change -> new Splice(
                        change.leftStart(), change.leftEnd(), after.substring(change.rightStart(), change.rightEnd())))
                .toList();
    }

    static String apply(List<Splice> splices, String text) {
        StringBuilder result = new StringBuilder(text);
        for (int i = splices.size() - 1; i >= 0; i--) {
            Splice splice = splices.get(i);
            result.replace(splice.start, splice.end, splice.text);
        }
        return result.toString();
    }
}
