package dev.surmise.cli;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Heap;
import dev.surmise.core.Words;
import dev.surmise.core.text.TextFiles;
import dev.surmise.lang.Specifications;
import dev.surmise.timed.uppaal.UppaalXml;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** Warns of a written file that is beyond the limits of Surmise's own readers. Another tool may still want it. */
final class ReadingBack {
    private ReadingBack() {}

    static void ofModel(Path name, Format format, String text, Environment environment) {
        if (Format.MODELS.contains(format)) {
            tooLarge(text.getBytes(StandardCharsets.UTF_8).length, TextFiles.MOST_MEGABYTES)
                    .or(() -> format == Format.SURMISE ? tooLong(text) : Optional.empty())
                    .or(() -> format == Format.UPPAAL ? refusedTemplate(text) : Optional.empty())
                    .ifPresent(cause -> warn(name, cause, environment));
        }
    }

    static void ofSize(Path name, long bytes, int mostMegabytes, Environment environment) {
        tooLarge(bytes, mostMegabytes).ifPresent(cause -> warn(name, cause, environment));
    }

    private static Optional<String> tooLarge(long bytes, int mostMegabytes) {
        return bytes > mostMegabytes * 1_000_000L
                ? Optional.of("It is larger than the limit of " + mostMegabytes + " MB.")
                : Optional.empty();
    }

    private static Optional<String> tooLong(String spec) {
        return spec.length() > Specifications.MAX_LENGTH
                ? Optional.of(
                        "It is longer than the limit of " + Words.number(Specifications.MAX_LENGTH) + " characters.")
                : Optional.empty();
    }

    /** UPPAAL's reader has limits on edges and guards too, which only reading shows. */
    private static Optional<String> refusedTemplate(String xml) {
        try {
            Heap.fit(() -> UppaalXml.templates(xml).get(0).read(Set.of()));
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.problems().get(0).message());
        }
    }

    private static void warn(Path name, String cause, Environment environment) {
        environment.err().println(name + ": warning: Surmise cannot read this file back. " + cause);
    }
}
