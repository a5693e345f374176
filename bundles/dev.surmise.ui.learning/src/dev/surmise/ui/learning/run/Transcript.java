package dev.surmise.ui.learning.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** Writes a run's report to the Console, without bringing that in front of the Learning view. */
final class Transcript {
    private static final String NAME = "Surmise Learning";

    private final StringBuilder heading = new StringBuilder();

    void begin(String text, boolean afresh) {
        if (afresh) {
            console().clearConsole();
        }
        heading.append(text).append('\n');
    }

    void end(String report) {
        try (MessageConsoleStream stream = console().newMessageStream()) {
            stream.println(heading + report);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized MessageConsole console() {
        IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
        for (IConsole console : consoles.getConsoles()) {
            if (console instanceof MessageConsole own && own.getName().equals(NAME)) {
                return own;
            }
        }
        MessageConsole console = new MessageConsole(NAME, null);
        consoles.addConsoles(new IConsole[] {console});
        return console;
    }
}
