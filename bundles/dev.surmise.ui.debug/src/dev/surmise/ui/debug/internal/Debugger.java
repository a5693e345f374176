package dev.surmise.ui.debug.internal;

import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import dev.surmise.worker.Launch;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.jdi.Bootstrap;
import org.eclipse.jdt.debug.core.JDIDebugModel;

/**
 * Attaches to an adapter's JVM. That JVM listens, on a loopback port of its own choice, because Eclipse's listening
 * connector would accept connections from the network.
 */
final class Debugger {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Pattern LISTENING = Pattern.compile("Listening for transport dt_socket at address: (\\d+)\\R");

    private final IProcess process;
    private final Transcript transcript;
    private final String className;
    private final StringBuilder beforePort = new StringBuilder();
    private boolean announced;

    Debugger(IProcess process, Transcript transcript, String className) {
        this.process = process;
        this.transcript = transcript;
        this.className = className;
    }

    /** The JVM waits for the debugger before it loads anything, so no breakpoint is missed. */
    Launch attachedTo(Launch launch) {
        return launch.withDebugAgent("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=" + LOOPBACK + ":0")
                .withEcho(this::printed);
    }

    private void printed(String text) {
        if (announced) {
            // The agent says it again when the debugger leaves.
            transcript.print(LISTENING.matcher(text).replaceAll(""));
            return;
        }
        Matcher listening = LISTENING.matcher(beforePort.append(text));
        if (listening.find()) {
            announced = true;
            attach(listening.group(1));
        }
    }

    private void attach(String port) {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(candidate -> candidate.name().equals("com.sun.jdi.SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("hostname").setValue(LOOPBACK);
        arguments.get("port").setValue(port);
        try {
            JDIDebugModel.newDebugTarget(
                    process.getLaunch(), connector.attach(arguments), className, process, true, false, true);
        } catch (IOException | IllegalConnectorArgumentsException | RuntimeException e) {
            // The JVM would wait for ever.
            if (!transcript.requested()) {
                transcript.println("The debugger could not attach: " + e);
                transcript.destroy();
            }
        }
    }
}
