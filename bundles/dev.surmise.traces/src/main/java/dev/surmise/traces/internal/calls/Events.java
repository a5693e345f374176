package dev.surmise.traces.internal.calls;

import dev.surmise.worker.recording.MethodFilter;
import dev.surmise.worker.recording.RecordedCall;
import dev.surmise.worker.recording.RecordedCall.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which calls are events, and what they are called. Overloads share a name. */
public final class Events {
    private static final String TRUE = "_true";
    private static final String FALSE = "_false";

    private final Set<String> getters;
    private final Set<String> withResult;
    private final List<String> unused;
    private final Map<RecordedCall, String> names = new HashMap<>();

    private Events(Set<String> getters, Set<String> withResult, Set<RecordedCall> calls, MethodFilter filter) {
        this.getters = getters;
        this.withResult = withResult;
        unused = filter.include().stream()
                .filter(pattern -> calls.stream().noneMatch(call -> MethodFilter.matches(pattern, call.method())))
                .toList();
    }

    /** Leaves out getters that never threw, and names a boolean result where it matters. */
    public static Events chosenFor(List<List<RecordedCall>> instances, MethodFilter filter) {
        Set<RecordedCall> calls = distinct(instances);
        Set<String> getters = getters(calls, filter);
        getters.removeAll(methods(calls, RecordedCall::threw));
        if (getters.equals(methods(calls, call -> true))) {
            getters.clear();
        }
        // Without arguments, a result can only tell of the object's state.
        Set<String> withResult =
                methods(calls, call -> answers(call) && !call.site().takesArguments());
        withResult.addAll(steering(instances, getters));
        return new Events(getters, withResult, calls, filter);
    }

    /** Makes the choices that an alphabet shows, so that they do not depend on what one run happened to do. */
    public static Events asIn(Set<String> alphabet, List<List<RecordedCall>> instances, MethodFilter filter) {
        Set<RecordedCall> calls = distinct(instances);
        Set<String> getters = getters(calls, filter);
        getters.removeAll(alphabet);
        Set<String> withResult = methods(
                calls, call -> alphabet.contains(call.method() + TRUE) || alphabet.contains(call.method() + FALSE));
        return new Events(getters, withResult, calls, filter);
    }

    boolean isEvent(RecordedCall call) {
        return call.threw() || !getters.contains(call.method());
    }

    String name(RecordedCall call) {
        return names.computeIfAbsent(
                call,
                unnamed -> answers(call) && withResult.contains(call.method())
                        ? call.method() + (call.outcome() == Outcome.TRUE ? TRUE : FALSE)
                        : call.method());
    }

    /** The events that a call would have been, had it not thrown. */
    List<String> possibleNames(RecordedCall call) {
        return withResult.contains(call.method())
                ? List.of(call.method() + TRUE, call.method() + FALSE)
                : List.of(call.method());
    }

    public List<String> report() {
        List<String> report = new ArrayList<>();
        if (!getters.isEmpty()) {
            report.add("Left out as mere getters: " + String.join(", ", getters) + ".");
        }
        unused.forEach(pattern -> report.add("No recorded call matches the included name " + pattern + "."));
        return report;
    }

    /** The methods whose callers go on differently after true than after false. */
    private static Set<String> steering(List<List<RecordedCall>> instances, Set<String> getters) {
        Map<String, Set<String>> afterTrue = new HashMap<>();
        Map<String, Set<String>> afterFalse = new HashMap<>();
        for (List<RecordedCall> calls : instances) {
            String next = "";
            for (int i = calls.size() - 1; i >= 0; i--) {
                RecordedCall call = calls.get(i);
                if (answers(call)) {
                    (call.outcome() == Outcome.TRUE ? afterTrue : afterFalse)
                            .computeIfAbsent(call.method(), method -> new HashSet<>())
                            .add(next);
                }
                if (!getters.contains(call.method())) {
                    next = call.threw() ? call.method() + " threw" : call.method();
                }
            }
        }
        return afterTrue.keySet().stream()
                .filter(method -> afterFalse.containsKey(method)
                        && !afterFalse.get(method).equals(afterTrue.get(method)))
                .collect(Collectors.toSet());
    }

    /** Methods that the user has asked for are never mere getters. */
    private static Set<String> getters(Set<RecordedCall> calls, MethodFilter filter) {
        Set<String> getters = methods(calls, call -> filter.include().isEmpty());
        getters.removeAll(methods(calls, call -> !call.site().getter()));
        return getters;
    }

    private static boolean answers(RecordedCall call) {
        return call.outcome() == Outcome.TRUE || call.outcome() == Outcome.FALSE;
    }

    private static Set<RecordedCall> distinct(List<List<RecordedCall>> instances) {
        return instances.stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    private static Set<String> methods(Set<RecordedCall> calls, Predicate<RecordedCall> test) {
        return calls.stream().filter(test).map(RecordedCall::method).collect(Collectors.toCollection(TreeSet::new));
    }
}
