package dev.surmise.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Connects the command line to this process: its streams, its signals and its exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Xtext's Guice would generate classes through sun.misc.Unsafe, which is slow and makes Java 24 and later warn.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        Interruption interruption = Interruption.install();
        Environment environment = new Environment(
                utf8(FileDescriptor.out),
                utf8(FileDescriptor.err),
                Path.of("").toAbsolutePath(),
                Integer.getInteger("surmise.columns", 0),
                interruption);
        interruption.exit(Surmise.run(environment, args));
    }

    /** Not on System.out, which would hide a failed write from {@link PrintWriter#checkError}. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
