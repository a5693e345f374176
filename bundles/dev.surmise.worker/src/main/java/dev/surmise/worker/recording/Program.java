package dev.surmise.worker.recording;

import java.util.List;

/** The code that uses a recorded class. */
public sealed interface Program {
    /** A class with a {@code main} method. */
    record Main(String className, List<String> arguments) implements Program {
        public Main {
            arguments = List.copyOf(arguments);
        }
    }

    /**
     * JUnit tests.
     *
     * @param names of classes and packages; none stands for all tests in the folders of the class path
     */
    record Tests(List<String> names) implements Program {
        public Tests {
            names = List.copyOf(names);
        }
    }
}
