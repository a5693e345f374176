package dev.surmise.testgen.internal.findings;

import dev.surmise.testgen.internal.model.Codec;
import dev.surmise.testgen.internal.model.TestCase;
import dev.surmise.testgen.internal.model.Value;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A mapped file that survives the JVM, with the count of evaluations and the running test. Writing each test down
 * would be slow, so that starts only with a class that can reach native code, or after a death that left no trace.
 */
public final class BlackBox {
    private static final int SIZE = 1 << 20;
    private static final int LENGTH = 8;
    private static final int CAREFUL = 12;
    private static final int TEXT = 16;
    private static final int MOST_REMEMBERED = 20_000;
    private static final Pattern NATIVE = Pattern.compile("misc[./]Unsafe|java/lang/foreign/|loadLibrary|com/sun/jna/");

    private final MappedByteBuffer file;
    /** Tests share most of their steps with their parents. */
    private final IdentityHashMap<Value.Call, byte[]> encoded = new IdentityHashMap<>();

    /** Where each step that is written down ends. */
    private final List<Integer> ends = new ArrayList<>();

    private List<Value.Call> running = List.of();
    private volatile boolean careful;

    public BlackBox(Path path) throws IOException {
        try (RandomAccessFile opened = new RandomAccessFile(path.toFile(), "rw")) {
            file = opened.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, SIZE);
        }
        careful = file.get(CAREFUL) != 0;
    }

    public long evaluations() {
        return file.getLong(0);
    }

    public void count(long evaluations) {
        file.putLong(0, evaluations);
    }

    /** Sees each class as it is loaded, and leaves it as it is. */
    public byte[] inspect(byte[] classFile) {
        if (!careful
                && NATIVE.matcher(new String(classFile, StandardCharsets.ISO_8859_1))
                        .find()) {
            beCareful();
            write(running);
        }
        return classFile;
    }

    public boolean isCareful() {
        return careful;
    }

    void beCareful() {
        careful = true;
        file.put(CAREFUL, (byte) 1);
    }

    /** The last of these steps starts now. */
    void running(List<Value.Call> steps) {
        running = steps;
        if (careful) {
            // The earlier steps are there already, unless care has only just begun.
            write(steps, Math.min(steps.size() - 1, ends.size()));
        }
    }

    void idle() {
        running = List.of();
        if (careful) {
            file.putInt(LENGTH, 0);
        }
    }

    void write(List<Value.Call> steps) {
        write(steps, 0);
    }

    private synchronized void write(List<Value.Call> steps, int from) {
        if (encoded.size() > MOST_REMEMBERED) {
            encoded.clear();
        }
        ends.subList(from, ends.size()).clear();
        int end = from == 0 ? TEXT : ends.get(from - 1);
        for (Value.Call step : steps.subList(from, steps.size())) {
            byte[] word = encoded.computeIfAbsent(
                    step, it -> (Codec.encode(new TestCase(List.of(it))) + " ").getBytes(StandardCharsets.US_ASCII));
            if (end + word.length > SIZE) {
                return;
            }
            file.put(end, word);
            end += word.length;
            ends.add(end);
        }
        file.putInt(LENGTH, end - TEXT);
    }

    /** The steps during which the last JVM died, as a word each, if that is known. */
    Optional<String> recover() {
        byte[] words = new byte[file.getInt(LENGTH)];
        file.get(TEXT, words);
        file.putInt(LENGTH, 0);
        return Optional.of(new String(words, StandardCharsets.US_ASCII).strip()).filter(text -> !text.isEmpty());
    }

    /** Reads what {@link #recover} gives, and also a test in one word. */
    static TestCase decode(String words, ClassLoader loader) {
        return new TestCase(Stream.of(words.split(" "))
                .flatMap(word -> Codec.decode(word, loader).steps().stream())
                .toList());
    }
}
