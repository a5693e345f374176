package dev.surmise.lang.internal.editing;

import dev.surmise.lang.internal.Names;
import dev.surmise.timed.automata.Bound;
import dev.surmise.timed.automata.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The language in plain words, for someone who has never heard of timed automata. */
final class Phrases {
    private static final int LONGEST_LIST = 8;

    /** A few words for a list of proposals, and some sentences for a hover. */
    private record Entry(String word, String gist, String explanation) {}

    private static final List<Entry> GLOSSARY = List.of(
            new Entry(
                    "automaton",
                    "a description of one system",
                    "An automaton describes how a system behaves: the states it can be in, how it answers each input there, and what it does by itself as time passes."),
            new Entry(
                    "system",
                    "the code to learn from",
                    "The code that this automaton describes: a Java adapter class, or a command. Learning runs it, and writes down what it does."),
            new Entry(
                    "command",
                    "a program instead of a Java class",
                    "A shell command that starts the system or the oracle, which then talks to Surmise line by line."),
            new Entry(
                    "connect",
                    "a program that is already running",
                    "The host and port of a running program, which talks to Surmise line by line over TCP."),
            new Entry(
                    "tolerance",
                    "the jitter of a program on the real clock",
                    "Says that the program runs on the real clock, and how late anything may come. Tests then really wait."),
            new Entry(
                    "unit",
                    "what the command counts time in",
                    "The unit in which the command counts time. Without one, times in this block are plain numbers."),
            new Entry(
                    "resolution",
                    "the step of the system's clock",
                    "The step of the system's clock. Learning does not try to tell apart times that are closer than this."),
            new Entry(
                    "inputs",
                    "what can be done to the system",
                    "Inputs are what can be done to the system, such as calling a method. Where one is used, a ? follows it."),
            new Entry(
                    "outputs",
                    "what the system shows",
                    "Outputs are what the system shows, such as a result or a callback. Where one is used, a ! follows it."),
            new Entry(
                    "clocks",
                    "stopwatches for guards",
                    "A clock is a stopwatch. It starts at 0 and always runs. An edge can read it with 'when', and set it back to 0 with 'reset'."),
            new Entry(
                    "initial",
                    "the location to start in",
                    "The automaton starts in this location, with all clocks at 0."),
            new Entry(
                    "accepting",
                    "a trace may end here",
                    "A trace may end in this location. That makes the automaton a state machine: it has no time, and a trace breaks it with an event that has no edge."),
            new Entry(
                    "seen",
                    "how often good traces took the edge",
                    "How often good traces took this edge. The diagram draws by it, and it does not change what is accepted."),
            new Entry(
                    "location",
                    "a state of the system",
                    "A location is a state that the system can be in. Each line in its braces is an edge: something that can happen there, and where it leads."),
            new Entry(
                    "scenario",
                    "an example run",
                    "A scenario is one example run from the start, with every input, output and wait in it. The editor checks that the automaton does just this."),
            new Entry("wait", "let time pass", "Lets this much time pass. No output may come before it is over."),
            new Entry(
                    "when",
                    "only at certain times",
                    "Starts a guard: the edge can be taken only while its comparisons hold. An edge without an input is taken as soon as they do, and one that starts with 'when' shows no output."),
            new Entry(
                    "true",
                    "at once",
                    "A guard that always holds, so the edge is taken as soon as its location is entered."),
            new Entry("and", "one more comparison", "All comparisons of a guard must hold together."),
            new Entry(
                    "reset",
                    "set clocks to 0",
                    "Sets these clocks back to 0, so that they measure the time since this edge was taken."),
            new Entry(
                    "regex",
                    "a pattern, and what it should do",
                    "A regular expression of java.util.regex, with examples that the editor checks. A repair changes the pattern until it agrees with them and with the oracle."),
            new Entry(
                    "grammar",
                    "inputs for generated tests",
                    "Rules that test generation draws strings from, starting with the first. They hold strings, /patterns/, other rules, |, ?, *, + and brackets."),
            new Entry(
                    "oracle",
                    "what knows which strings are right",
                    "What knows which strings are right: a Java method or expression, a command, a URL or another regex. Only a repair runs it."),
            new Entry(
                    "java",
                    "an expression in s",
                    "A Java expression in the string s. It accepts by being true, or by not throwing."),
            new Entry(
                    "url", "a web service", "A web service that is asked about each string. {} stands for the string."),
            new Entry(
                    "like",
                    "another regex",
                    "Another regex, in the same mode. A repair makes this one accept the same strings."),
            new Entry(
                    "mode",
                    "how the code uses the regex",
                    "The method of Matcher that decides whether a string is accepted. Without this line, it is matches."),
            new Entry("matches", "the whole string", "A string is accepted if all of it matches."),
            new Entry("find", "any part of the string", "A string is accepted if any part of it matches."),
            new Entry("lookingAt", "the start of the string", "A string is accepted if its start matches."),
            new Entry("accepts", "strings that are right", "The regex must accept each of these strings."),
            new Entry("rejects", "strings that are wrong", "The regex must reject each of these strings."),
            new Entry("match", "an expected match", "The first match in the text must be the string after the arrow."),
            new Entry("split", "expected parts", "String.split must cut the text into the parts after the arrow."),
            new Entry(
                    "limit",
                    "the second argument of split",
                    "The limit of String.split: the most parts, or -1 to keep empty ones at the end."),
            new Entry("nothing", "no parts", "Splitting gives no parts at all."),
            new Entry(
                    "replace",
                    "an expected replacement",
                    "String.replaceAll must turn the text into the string after the arrow."),
            new Entry("with", "what replaces each match", "What replaces each match. $1 stands for the first group."),
            new Entry("/", "the answer to the input", ""),
            new Entry("->", "where it leads", ""));

    private Phrases() {}

    static String gist(String word) {
        return entry(word)
                .map(Entry::gist)
                .or(() -> Bound.Relation.of(word).map(Phrases::say))
                .orElse("");
    }

    static Optional<String> explanation(String keyword) {
        return entry(keyword).map(Entry::explanation);
    }

    static String spell(Bound bound) {
        return Names.spell(bound.clock()) + " " + bound.relation().symbol() + " " + bound.constant();
    }

    /** A sentence such as: If push comes while c is less than 5s, the system answers opened and goes to Open. */
    static String say(Edge edge) {
        String guard = list(edge.guard().stream()
                .map(it -> Names.spell(it.clock()) + " is " + say(it.relation()) + " " + it.constant()));
        String trigger = edge.input()
                .map(input ->
                        "If the input " + Names.spell(input) + " comes" + (guard.isEmpty() ? "" : " while " + guard))
                .orElse(guard.isEmpty() ? "At once" : "As soon as " + guard);
        List<String> effects = new ArrayList<>();
        if (!edge.outputs().isEmpty()) {
            effects.add((edge.input().isPresent() ? "answers " : "outputs ")
                    + edge.outputs().stream().map(Names::spell).collect(Collectors.joining(" then ")));
        }
        if (!edge.resets().isEmpty()) {
            effects.add("sets " + names(edge.resets().stream()) + " back to 0");
        }
        effects.add((edge.to().equals(edge.from()) ? "stays in " : "goes to ") + Names.spell(edge.to()));
        return trigger + ", the system " + (edge.isSilent() ? "silently " : "") + list(effects.stream()) + ".";
    }

    static String names(Stream<String> names) {
        return list(names.map(Names::spell));
    }

    /** Joins as in "a, b and c", without repeats, and cuts a long list short. */
    static String list(Stream<String> phrases) {
        List<String> items = phrases.distinct().toList();
        if (items.size() < 2) {
            return String.join("", items);
        }
        boolean cut = items.size() > LONGEST_LIST;
        int shown = cut ? LONGEST_LIST - 1 : items.size() - 1;
        return String.join(", ", items.subList(0, shown)) + " and "
                + (cut ? (items.size() - shown) + " more" : items.get(shown));
    }

    private static String say(Bound.Relation relation) {
        return switch (relation) {
            case LESS -> "less than";
            case AT_MOST -> "at most";
            case AT_LEAST -> "at least";
            case GREATER -> "more than";
        };
    }

    private static Optional<Entry> entry(String word) {
        return GLOSSARY.stream().filter(it -> it.word().equals(word)).findFirst();
    }
}
