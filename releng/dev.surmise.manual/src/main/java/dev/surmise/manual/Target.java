package dev.surmise.manual;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** The file or folder that a link leads to. The anchor is empty if it names no heading. */
record Target(Path file, String anchor) {
    static boolean isExternal(String destination) {
        return destination.matches("(?i)[a-z][a-z0-9+.-]*:.*");
    }

    /** Empty if the destination is malformed. */
    static Optional<Target> parse(Path page, String destination) {
        try {
            URI uri = new URI(destination.replace(" ", "%20"));
            Path file = uri.getPath().isEmpty() ? page : page.resolveSibling(uri.getPath());
            return Optional.of(new Target(file.normalize(), Objects.requireNonNullElse(uri.getFragment(), "")));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
