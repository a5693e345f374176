package dev.surmise.worker.internal.recording;

import dev.surmise.worker.recording.CallLog;
import dev.surmise.worker.recording.CallLog.Ending;
import dev.surmise.worker.recording.CallSite;
import dev.surmise.worker.recording.RecordedCall;
import dev.surmise.worker.recording.RecordedCall.Outcome;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The file in which the child JVM hands its calls over. Each is written at once, so that a JVM that is killed loses none.
 * A call is two numbers: that of its instance, and that of a description which came before.
 */
public final class Journal {
    private static final int MOST_CALLS = 5_000_000;
    private static final int DESCRIPTION = -1;
    private static final int NOTE = -2;
    private static final int FULL = -3;

    private final ByteArrayOutputStream entry = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(entry);
    private final Identities instances = new Identities();
    private final Map<RecordedCall, Integer> descriptions = new HashMap<>();
    private final OutputStream file;
    private int calls;

    private interface Writing {
        void run() throws IOException;
    }

    Journal(Path path) throws IOException {
        // Not a channel, which an interrupt in users' code would close.
        file = new FileOutputStream(path.toFile());
    }

    synchronized boolean knows(Object instance) {
        return instances.knows(instance);
    }

    synchronized void add(Object instance, RecordedCall call) {
        if (calls++ == MOST_CALLS) {
            write(() -> out.writeInt(FULL));
            Runtime.getRuntime().halt(0);
        }
        if (!descriptions.containsKey(call)) {
            write(() -> describe(call));
            descriptions.put(call, descriptions.size());
        }
        write(() -> {
            out.writeInt(instances.of(instance));
            out.writeInt(descriptions.getOrDefault(call, 0));
        });
    }

    synchronized void note(String sentence) {
        write(() -> {
            out.writeInt(NOTE);
            out.writeUTF(sentence);
        });
    }

    private void write(Writing writing) {
        try {
            entry.reset();
            writing.run();
            entry.writeTo(file);
        } catch (IOException e) {
            // An exception would look like one of the recorded class.
            System.err.println("The calls cannot be written down: " + e.getMessage());
            Runtime.getRuntime().halt(1);
        }
    }

    private void describe(RecordedCall call) throws IOException {
        out.writeInt(DESCRIPTION);
        out.writeUTF(call.method());
        out.writeBoolean(call.site().takesArguments());
        out.writeBoolean(call.site().getter());
        out.writeUTF(call.site().place());
        out.writeUTF(call.outcome().name());
        out.writeUTF(call.exception());
        out.writeUTF(call.thrownAt());
    }

    private static RecordedCall readDescription(DataInputStream in) throws IOException {
        CallSite site = new CallSite(in.readUTF(), in.readBoolean(), in.readBoolean(), in.readUTF());
        return new RecordedCall(site, Outcome.valueOf(in.readUTF()), in.readUTF(), in.readUTF());
    }

    /** Reads the calls of a JVM that has ended as the other arguments say. */
    public static CallLog read(Path path, Ending ending, List<String> notes) throws IOException {
        Map<Integer, List<RecordedCall>> instances = new LinkedHashMap<>();
        List<RecordedCall> descriptions = new ArrayList<>();
        Set<String> allNotes = new LinkedHashSet<>();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (int tag = in.readInt(); tag != FULL; tag = in.readInt()) {
                if (tag == DESCRIPTION) {
                    descriptions.add(readDescription(in));
                } else if (tag == NOTE) {
                    allNotes.add(in.readUTF());
                } else {
                    RecordedCall call = descriptions.get(in.readInt());
                    instances.computeIfAbsent(tag, number -> new ArrayList<>(2)).add(call);
                }
            }
        } catch (EOFException end) {
            allNotes.addAll(notes);
            return new CallLog(List.copyOf(instances.values()), ending, List.copyOf(allNotes));
        }
        allNotes.add(String.format(Locale.ROOT, "The program was stopped at the limit of %,d calls.", MOST_CALLS));
        return new CallLog(List.copyOf(instances.values()), Ending.LIMIT, List.copyOf(allNotes));
    }
}
