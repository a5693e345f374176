package dev.surmise.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of model file. */
enum Format {
    SURMISE(".surmise"),
    JSON(".json");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    boolean names(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static Format of(Path file) throws Refusal {
        for (Format format : values()) {
            if (format.names(file)) {
                return format;
            }
        }
        String known = Stream.of(values()).map(format -> format.extension).collect(Collectors.joining(" or "));
        throw Refusal.of(file, "The name must end in " + known + ", which tells the format.");
    }
}
