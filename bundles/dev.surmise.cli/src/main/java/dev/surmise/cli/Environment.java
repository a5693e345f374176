package dev.surmise.cli;

import dev.surmise.core.Cancellation;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * All that a command knows of the process around it.
 *
 * @param out takes results
 * @param err takes progress, reports and problems, and is {@code out} itself if both go to one place
 * @param folder the current folder
 * @param columns the width of the terminal behind {@code err}, or 0 if there is none
 */
public record Environment(PrintWriter out, PrintWriter err, Path folder, int columns, Cancellation cancellation) {
    /** Prints a result, which must not be lost without a word, as on a full disk. */
    void print(String result) throws Refusal {
        out.print(result);
        requirePrinted();
    }

    /** Prints a result that could not be saved in its file. */
    void rescue(String result, Refusal reason) {
        err.println(reason.getMessage() + " It goes to standard output.");
        out.append(result).flush();
    }

    /** Fails if any of the results so far has not reached standard output. */
    void requirePrinted() throws Refusal {
        if (out.checkError()) {
            throw Refusal.of("The result could not be written to standard output.");
        }
    }

    /** Whether results and reports are seen together, as on a terminal. */
    boolean hasOneStream() {
        return out.equals(err);
    }

    void wrote(Path name) {
        err.println("Wrote " + name);
    }

    void warn(String message) {
        err.println("surmise: warning: " + message);
    }
}
