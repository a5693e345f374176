package dev.surmise.manual;

import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Relative paths as text, the same on every system. */
final class Addresses {
    private Addresses() {}

    static String name(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    static String of(Path path) {
        return URLEncoder.encode(name(path), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }

    static String of(Path path, String anchor) {
        return anchor.isEmpty() ? of(path) : of(path) + "#" + anchor;
    }
}
