package dev.surmise.worker;

import static dev.surmise.worker.Scripts.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.surmise.core.Cancellation;
import dev.surmise.core.time.Unit;
import dev.surmise.worker.SystemSource.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in the manual. */
class ManualTest {
    @TempDir
    Path folder;

    @Test
    void theAdapterWorks() throws Exception {
        String source =
                example("adapters.md", "java").replaceAll("(?m)^import .*", "").replace("KettleAdapter", "A");
        try (SystemUnderTest system = Adapters.start(Adapters.compile(folder, source), "A")) {
            assertEquals("heating@0 IllegalStateException@1s boiled@3min", play(system, "start 1s start 1h"));
        }
    }

    @Test
    void theCommandWorks() throws Exception {
        Files.writeString(folder.resolve("bell.py"), example("commands-as-systems.md", "python"));
        Command command = new Command("python3 bell.py", Unit.SECONDS, Optional.empty());
        try (SystemUnderTest system = Systems.start(command, Launch.of(folder, List.of(), Cancellation.NEVER))) {
            assertEquals("ring@5100ms", play(system, "100ms press 200ms 1min"));
        }
    }

    private static String example(String page, String language) throws IOException {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs", page)));
        assertTrue(block.find());
        return block.group(1);
    }
}
