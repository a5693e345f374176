package dev.surmise.manual;

import java.io.IOException;
import java.nio.file.Path;

/** Writes the help. Arguments: the folder of README.md, and the folder to write to. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Manual manual = Manual.read(Path.of(args[0]));
        // A test fails on these. Failing here would keep "surmise ide" from starting.
        manual.brokenLinks().forEach(link -> System.err.println("Broken link: " + link));
        HelpFiles.write(manual, Path.of(args[1]));
    }
}
