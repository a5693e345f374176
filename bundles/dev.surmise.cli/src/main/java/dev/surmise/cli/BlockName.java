package dev.surmise.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names a result after a file. */
final class BlockName {
    private BlockName() {}

    /** {@code web-shop.csv.gz} gives {@code WebShop}. The kind goes in front of a name that could not stand alone. */
    static String of(Path file, String kind) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
        String name = Stream.of(stem.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? kind + name : name;
    }
}
