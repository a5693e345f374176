package dev.surmise.worker.internal.recording;

import dev.surmise.worker.internal.protocol.Unusable;
import dev.surmise.worker.recording.CallLog.Ending;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A program in the child JVM, found but not yet started. */
interface Run {
    /** The jars that hold it. Like all folders of the class path, they are taken for the user's own code. */
    Set<Path> homes();

    /** Loads its classes, and runs none of their code. */
    void load(ClassLoader loader) throws Unusable, ReflectiveOperationException;

    /** Runs it, and adds to the notes what the user should know. */
    Ending execute(List<String> notes);
}
