package dev.surmise.cli;

import dev.surmise.core.Heap;
import dev.surmise.traces.reading.BadTraceFileException;
import dev.surmise.traces.reading.Note;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shows what the reader of traces says, with the option that changes it. */
final class ReadingAdvice {
    private static final String REGEX = "--regex '\\[(?<trace>.+?)] (?<event>\\w+)'";

    private ReadingAdvice() {}

    /** What many files have in common takes one line. */
    static void show(List<Note> notes, Environment environment) {
        Map<String, List<String>> sources = new LinkedHashMap<>();
        for (Note note : notes) {
            String advice = advice(note.code());
            sources.computeIfAbsent(note.text() + (advice.isEmpty() ? "" : " " + advice), text -> new ArrayList<>())
                    .add(note.source());
        }
        sources.forEach((text, names) -> environment
                .err()
                .println(
                        names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "") + ": " + text));
    }

    static Refusal refusal(BadTraceFileException e) {
        String advice = advice(e.problem().code());
        return new Refusal(e.place() + ": error: " + e.problem().message() + (advice.isEmpty() ? "" : "\n" + advice));
    }

    private static String advice(String code) {
        return switch (code) {
            case "guessed-columns" -> "--trace-column and --event-column name others.";
            case "guessed-labels" -> "--trace-column, --event-column, --label-column and --good-label change that.";
            case "guessed-format" -> "--format or --regex reads it another way.";
            case "guessed-start" -> "--start names the line that begins a trace.";
            case "one-trace" -> "--start names the event that begins a new one.";
            case "unclear-event-column" -> "Name it with --event-column. A log that is no table takes --regex.";
            case "unclear-trace-column" -> "Name it with --trace-column, or give 'none' if the file is one trace.";
            case "unclear-label-column" -> "Name it with --label-column.";
            case "unknown-label", "mixed-labels" ->
                "--good-label names the label of good traces, and '--label-column none' takes all as good.";
            case "needs-regex" -> "Give one, as in " + REGEX + ", or name the file's format with --format.";
            case "bad-regex" -> "Groups are named as in " + REGEX + ".";
            case "bad-json" -> "jq -c . FILE puts each object on a line, and jq -c '.[]' FILE those of an array.";
            case "no-sign" -> "With '--format lines', a line without a sign is a good trace.";
            case "free-text" -> "Choose just the kind of event, with --event-column or --regex.";
            case "not-in-order" -> "With '--format csv' or '--format jsonl', the rows are taken as they stand.";
            case "needless-option" -> "Leave that option out, or name another format with --format.";
            case Heap.FULL -> MoreMemory.advice();
            default -> "";
        };
    }
}
