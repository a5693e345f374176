package dev.surmise.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The kinds of model file. Pictures are only ever written. */
enum Format {
    SURMISE(".surmise"),
    JSON(".json"),
    UPPAAL(".xml"),
    SVG(".svg"),
    DOT(".dot");

    static final Set<Format> MODELS = Set.of(SURMISE, JSON, UPPAAL);
    static final Set<Format> ALL = Set.of(values());

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    boolean names(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static Format of(Path file, Set<Format> allowed) throws Refusal {
        for (Format format : allowed) {
            if (format.names(file)) {
                return format;
            }
        }
        List<String> known =
                allowed.stream().sorted().map(format -> format.extension).toList();
        String choice = String.join(", ", known).replaceFirst(", (?=[^,]*$)", " or ");
        throw Refusal.of(file, "The name must end in " + choice + ", which tells the format.");
    }
}
