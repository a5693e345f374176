package dev.surmise.testgen.internal.isolation;

import com.google.gson.Gson;
import dev.surmise.core.Cancellation;
import dev.surmise.regex.Regex;
import dev.surmise.testgen.internal.child.ChildMain;
import dev.surmise.testgen.internal.guard.Agent;
import dev.surmise.traces.machines.StateMachine;
import dev.surmise.worker.Launch;
import dev.surmise.worker.internal.process.Children;
import dev.surmise.worker.internal.process.Conversation;
import dk.brics.automaton.Automaton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts a child JVM in a sandbox. */
final class Jvm {
    private static final List<String> FLAGS = List.of(
            // A large young generation, since nearly all that a test makes is garbage at once.
            "-XX:NewSize=96m",
            // Else an exception loses its message and its place once its code is compiled.
            "-XX:-OmitStackTraceInFastThrow",
            // Else a compiled loop can hold up all threads for seconds, the watch too.
            "-XX:+UseCountedLoopSafepoints",
            "-XX:LoopStripMiningIter=1000",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData",
            // As Maven, Gradle and Eclipse run tests.
            "-ea",
            "-Djava.awt.headless=true");

    /** One class of each jar that the child needs, besides the worker's. */
    private static final List<Class<?>> LIBRARIES =
            List.of(Jvm.class, Cancellation.class, Regex.class, StateMachine.class, Automaton.class, Gson.class);

    private final Launch launch;

    private final List<Class<?>> libraries;

    Jvm(Sandbox sandbox, Launch user, List<Class<?>> more) throws IOException {
        libraries = Stream.concat(LIBRARIES.stream(), more.stream()).toList();
        List<String> arguments = new ArrayList<>(FLAGS);
        if (user.jvmArguments().stream().noneMatch(argument -> argument.matches("-XX:\\+Use\\w+GC"))) {
            // The search has one thread, and the other core is left to the compiler.
            arguments.add("-XX:+UseSerialGC");
        }
        arguments.addAll(user.jvmArguments());
        arguments.addAll(Agent.arguments(sandbox.root()));
        arguments.add("-XX:ErrorFile=" + sandbox.crashLog().toString().replace("%", "%%"));
        arguments.add("-Djava.io.tmpdir=" + sandbox.temporary());
        arguments.add("-Duser.home=" + sandbox.home());
        // A cancel must not kill the child, which still has tests to write.
        launch = new Launch(
                sandbox.work(),
                List.of(),
                user.java(),
                arguments,
                user.answerTimeout(),
                Cancellation.NEVER,
                printed -> {});
    }

    Conversation start() throws IOException {
        return Children.lastingJvm(ChildMain.class, libraries, launch);
    }
}
