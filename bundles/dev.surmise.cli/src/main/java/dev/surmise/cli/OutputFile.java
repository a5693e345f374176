package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.SpecText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** A file that the user has named for a result. */
record OutputFile(WritableFile file, Format format, Environment environment) {
    /** Changes one block in the text of a spec. */
    interface Update {
        String apply(String text) throws BadInputException, Refusal;
    }

    /** Refuses now what could not be written after the work. */
    static OutputFile of(Path name, Set<Format> allowed, Environment environment) throws Refusal {
        Format format = Format.of(name, allowed);
        return new OutputFile(WritableFile.of(name, environment), format, environment);
    }

    Path name() {
        return file.name();
    }

    boolean isSameAs(Path other) throws Refusal {
        try {
            return exists() && Files.exists(other) && Files.isSameFile(file.path(), other);
        } catch (IOException e) {
            throw Refusal.of(name(), "write", e);
        }
    }

    void write(String text) throws Refusal {
        file.write(text);
        ReadingBack.ofModel(name(), format, text, environment);
    }

    /** A model that comes back to its spec goes into its block, since the rest of the spec did not travel. */
    boolean updateBlock(String block, Update update) throws Refusal {
        if (format != Format.SURMISE || !exists()) {
            return false;
        }
        TextFile spec = TextFile.read(name(), environment);
        SpecText blocks = SpecText.of(spec.text());
        if (Stream.concat(
                        blocks.automata().stream().map(Sketch::name),
                        blocks.machines().stream().map(it -> it.named().name()))
                .noneMatch(block::equals)) {
            return false;
        }
        try {
            String updated = update.apply(spec.text());
            spec.replace(updated);
            ReadingBack.ofModel(name(), format, updated, environment);
        } catch (BadInputException e) {
            throw new Refusal(
                    spec.refusal(e).getMessage() + "\n" + name() + " is unchanged. Convert to a new file instead.");
        }
        environment.err().println("Wrote " + block + " into its block in " + name() + ", and kept the rest.");
        return true;
    }

    boolean exists() {
        return Files.exists(file.path());
    }
}
