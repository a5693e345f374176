package dev.surmise.ui.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** Writes a run's report to the Console, without bringing that in front of the Learning view. */
public final class Transcript {
    private final String name;

    private final StringBuilder heading = new StringBuilder();

    public Transcript(String name) {
        this.name = name;
    }

    /** For a run that has no view of its own. */
    public void show() {
        console().activate();
    }

    public void begin(String text, boolean afresh) {
        if (afresh) {
            console().clearConsole();
        }
        heading.append(text).append('\n');
    }

    public void end(String report) {
        try (MessageConsoleStream stream = console().newMessageStream()) {
            stream.println(heading + report);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private MessageConsole console() {
        return console(name);
    }

    private static synchronized MessageConsole console(String name) {
        IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
        for (IConsole console : consoles.getConsoles()) {
            if (console instanceof MessageConsole own && own.getName().equals(name)) {
                return own;
            }
        }
        MessageConsole console = new MessageConsole(name, null);
        consoles.addConsoles(new IConsole[] {console});
        return console;
    }
}
