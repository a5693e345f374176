package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.Finding;
import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.subject.Subject;
import dev.surmise.testgen.internal.writing.Minimizer;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes a finding of the test that has killed the last JVM. Its smaller forms are run in turn. One that kills this JVM
 * too takes its place, and the next JVM goes on from there.
 */
public final class Deaths {
    private static final int MOST_LIVES_FOR_ONE = 3;
    private static final int MOST_RUNS = 300;
    private static final Pattern SIGNAL = Pattern.compile("(?m)^#\\s+(SIG[A-Z]+|EXCEPTION_[A-Z_]+) ");
    private static final Pattern USER_FRAME =
            Pattern.compile("(?m)^[jJ] +(?:\\d+%? +(?:c[12] +)?)?(?!(?:java|jdk|sun)\\.)([\\w$.]+\\.[\\w$<>]+)\\(");

    private Deaths() {}

    /** Writes down what the last JVM has left, before anything else can go wrong. */
    public static void enter(BlackBox blackBox, Path crashLog, Journal journal) throws IOException {
        Optional<String> test = blackBox.recover();
        Optional<Journal.Entry> last = journal.last(Journal.Type.STUCK, Journal.Type.FATAL, Journal.Type.CLOSED);
        boolean stuck = last.filter(entry -> entry.type() == Journal.Type.STUCK).isPresent();
        Symptom symptom = stuck
                ? last.get().symptom()
                : Files.exists(crashLog) ? crash(Files.readString(crashLog, StandardCharsets.ISO_8859_1)) : null;
        if (Files.deleteIfExists(crashLog) && test.isEmpty()) {
            blackBox.beCareful();
        }
        if (test.isPresent() && (stuck || symptom != null)) {
            boolean writing = journal.last(Journal.Type.WRITING).isPresent();
            journal.add(writing ? Journal.Type.DEADLY : Journal.Type.AVOIDED, test.get(), null);
            journal.add(Journal.Type.FATAL, test.get(), symptom);
        }
    }

    public static void examine(Subject subject, Journal journal, Watch watch, Supplier<Boolean> stopping) {
        List<Journal.Entry> entries = journal.all(Journal.Type.FATAL, Journal.Type.CLOSED);
        int lives = 0;
        while (lives < entries.size() && entries.get(entries.size() - 1 - lives).type() == Journal.Type.FATAL) {
            lives++;
        }
        if (lives > 0) {
            Journal.Entry fatal = entries.get(entries.size() - 1);
            TestCase test = BlackBox.decode(fatal.text(), subject.loader());
            Symptom symptom = fatal.symptom();
            if (symptom != null && !journal.knows(symptom)) {
                boolean hang = symptom.kind() == Finding.Kind.ENDLESS_LOOP;
                Executor executor = new Executor(subject.goals());
                // Work on a huge number is long, not endless, unless it is as long on a small one.
                boolean unproven = hang && !symptom.sentence().equals(Watch.WAITS) && Magnitudes.count(test) > 0;
                if (unproven && !stopping.get()) {
                    executor.run(Magnitudes.small(test));
                } else if (lives < MOST_LIVES_FOR_ONE) {
                    minimise(test, smaller -> {
                        if (!stopping.get()) {
                            executor.run(smaller);
                        }
                        return false;
                    });
                }
                if (!unproven) {
                    journal.found(test, symptom);
                }
            }
            journal.add(Journal.Type.CLOSED, "", null);
        }
        watch.refuse(journal.tests(Journal.Type.DEADLY, subject.loader()).stream()
                .map(test -> test.last().operation().member())
                .collect(Collectors.toSet()));
    }

    /** Each success may be costly, so the boldest cut comes first: all that the last step does not need. */
    static TestCase minimise(TestCase test, Predicate<TestCase> shows) {
        TestCase needed = test;
        for (int i = test.length() - 2; i >= 0; i--) {
            TestCase shorter = needed.remove(i);
            needed = shorter.length() == needed.length() - 1 ? shorter : needed;
        }
        TestCase start = needed.length() < test.length() && shows.test(needed) ? needed : test;
        Member last = test.last().operation().member();
        return Minimizer.minimize(
                start,
                it -> it.length() > 0 && it.last().operation().member().equals(last) && shows.test(it),
                MOST_RUNS);
    }

    private static Symptom crash(String log) {
        Matcher signal = SIGNAL.matcher(log);
        Matcher frame = USER_FRAME.matcher(log);
        return new Symptom(
                Finding.Kind.JVM_CRASH,
                "It crashes the JVM" + (signal.find() ? " with " + signal.group(1) : "") + ".",
                frame.find() ? frame.group(1) : "");
    }
}
