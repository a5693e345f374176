package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.internal.isolation.Wire;
import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.writing.Reproducer;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the child JVMs of one class have learned. Each entry is appended to a file at once, so a crash loses none. */
public final class Journal {
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> places = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final OutputStream file;
    private final boolean diedInitializing;

    /** What an entry says. */
    enum Type {
        ARCHIVED,
        AVOIDED,
        FOUND,
        NOTE,
        INITIALIZING,
        INITIALIZED,
        WRITING,
        /** The running test cannot be stopped. Only its symptom is here, since the black box has the test. */
        STUCK,
        /** The test has killed a JVM. */
        FATAL,
        /** The last fatal test has been dealt with. */
        CLOSED,
        /** The test has killed a JVM that was writing the tests, and would do so again. */
        DEADLY
    }

    /** The text is a test or a note. */
    record Entry(Type type, String text, @Nullable Symptom symptom) {}

    public Journal(Path path) throws IOException {
        file = new FileOutputStream(path.toFile(), true);
        String text = Files.readString(path);
        // A line that a crash has cut short has no closing mark.
        text.lines()
                .filter(line -> line.endsWith(" ."))
                .forEach(line -> keep(Wire.decode(line.substring(0, line.length() - 2), Entry.class)));
        file.write('\n');
        diedInitializing = last(Type.INITIALIZING, Type.INITIALIZED)
                .filter(entry -> entry.type() == Type.INITIALIZING)
                .isPresent();
    }

    public void archived(TestCase test) {
        append(new Entry(Type.ARCHIVED, Codec.encode(test), null));
    }

    /** What earlier JVMs have archived. The newest come first, since they make most older ones needless. */
    public List<TestCase> archive(ClassLoader loader) {
        List<TestCase> tests = new ArrayList<>(tests(Type.ARCHIVED, loader));
        Collections.reverse(tests);
        return tests;
    }

    public List<Operation> avoided(ClassLoader loader) {
        return tests(Type.AVOIDED, loader).stream()
                .map(test -> test.last().operation())
                .toList();
    }

    public synchronized void note(String sentence) {
        if (!notes.contains(sentence)) {
            add(Type.NOTE, sentence, null);
        }
    }

    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }

    public void initializing(boolean starts) {
        add(starts ? Type.INITIALIZING : Type.INITIALIZED, "", null);
    }

    public boolean diedInitializing() {
        return diedInitializing;
    }

    public void writing() {
        add(Type.WRITING, "", null);
    }

    public int findings() {
        return places.size();
    }

    public List<Reproducer> reproducers(ClassLoader loader) {
        return all(Type.FOUND).stream()
                .map(entry -> {
                    TestCase test = BlackBox.decode(entry.text(), loader);
                    return new Reproducer(
                            test, Objects.requireNonNull(entry.symptom()).finding(test));
                })
                .toList();
    }

    boolean knows(Symptom symptom) {
        return places.contains(symptom.key());
    }

    void found(TestCase test, Symptom symptom) {
        if (!knows(symptom)) {
            add(Type.FOUND, Codec.encode(test), symptom);
        }
    }

    List<TestCase> tests(Type type, ClassLoader loader) {
        return all(type).stream()
                .map(entry -> BlackBox.decode(entry.text(), loader))
                .toList();
    }

    synchronized List<Entry> all(Type... types) {
        return entries.stream()
                .filter(entry -> List.of(types).contains(entry.type()))
                .toList();
    }

    Optional<Entry> last(Type... types) {
        return all(types).stream().reduce((earlier, later) -> later);
    }

    synchronized void add(Type type, String text, @Nullable Symptom symptom) {
        Entry entry = new Entry(type, text, symptom);
        keep(entry);
        append(entry);
    }

    private void keep(Entry entry) {
        entries.add(entry);
        if (entry.type() == Type.FOUND) {
            places.add(Objects.requireNonNull(entry.symptom()).key());
        } else if (entry.type() == Type.NOTE) {
            notes.add(entry.text());
        }
    }

    private void append(Entry entry) {
        try {
            file.write((Wire.encode(entry) + " .\n").getBytes(StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
