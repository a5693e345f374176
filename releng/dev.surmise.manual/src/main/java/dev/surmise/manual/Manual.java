package dev.surmise.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** README.md, and all in the repository that its links lead to, directly or not. */
final class Manual {
    private final Path root;
    private final Map<Path, Page> pages = new LinkedHashMap<>();
    private final Set<Path> pictures = new LinkedHashSet<>();

    private Manual(Path root) {
        this.root = root;
    }

    static Manual read(Path root) throws IOException {
        Manual manual = new Manual(root.toAbsolutePath().normalize());
        manual.add(manual.root.resolve("README.md"));
        return manual;
    }

    Page readme() {
        return pages.values().iterator().next();
    }

    Collection<Page> pages() {
        return pages.values();
    }

    Set<Path> pictures() {
        return pictures;
    }

    Optional<Page> page(Path file) {
        return Optional.ofNullable(pages.get(file));
    }

    /** Empty if the link leaves the repository, or if there is no such file or heading. */
    Optional<Target> follow(Page from, String destination) {
        return existing(from, destination)
                .filter(target -> target.anchor().isEmpty()
                        || page(target.file())
                                .filter(page -> page.anchors().containsValue(target.anchor()))
                                .isPresent());
    }

    List<String> brokenLinks() {
        List<String> broken = new ArrayList<>();
        for (Page page : pages()) {
            for (String destination : page.destinations()) {
                if (!Target.isExternal(destination) && follow(page, destination).isEmpty()) {
                    broken.add(name(page.file()) + ": " + destination);
                }
            }
        }
        return broken;
    }

    /** Where a file is in the help. The folders are those of the repository, so a picture's address stays. */
    Path place(Path file) {
        Path place = Path.of("html").resolve(root.relativize(file));
        return pictures.contains(file)
                ? place
                : place.resolveSibling(place.getFileName().toString().replaceFirst("\\.md$", "") + ".html");
    }

    private void add(Path file) throws IOException {
        if (name(file).matches("(?i).*\\.(png|svg|jpe?g|gif)")) {
            pictures.add(file);
        } else if (!pages.containsKey(file)) {
            Page page = pageOf(file);
            pages.put(file, page);
            for (String destination : page.destinations()) {
                Optional<Target> target = existing(page, destination);
                if (target.isPresent()) {
                    add(target.get().file());
                }
            }
        }
    }

    private Page pageOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            return SourcePages.ofFolder(file, name(file));
        }
        return name(file).endsWith(".md")
                ? Page.parse(file, Files.readString(file))
                : SourcePages.ofFile(file, name(file));
    }

    private Optional<Target> existing(Page from, String destination) {
        return Optional.of(destination)
                .filter(it -> !Target.isExternal(it))
                .flatMap(it -> Target.parse(from.file(), it))
                .filter(it -> it.file().startsWith(root) && !it.file().equals(root) && Files.exists(it.file()));
    }

    private String name(Path file) {
        return Addresses.name(root.relativize(file));
    }
}
