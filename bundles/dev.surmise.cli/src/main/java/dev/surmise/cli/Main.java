package dev.surmise.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Connects the command line to this process: its streams, its signals and its exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Xtext's Guice would generate classes through sun.misc.Unsafe, which is slow and makes Java 24 and later warn.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        Interruption interruption = Interruption.install();
        PrintWriter out = utf8(FileDescriptor.out);
        Environment environment = new Environment(
                out,
                streamsMeet() ? out : utf8(FileDescriptor.err),
                Path.of("").toAbsolutePath(),
                Integer.getInteger("surmise.columns", 0),
                interruption);
        interruption.exit(Surmise.run(environment, args));
    }

    private static boolean streamsMeet() {
        try {
            return Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Not on System.out, which would hide a failed write from {@link PrintWriter#checkError}. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
