package dev.surmise.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Collectors;

/** Writes a manual as the content of a help bundle: toc.xml, and the pages under html/. */
final class HelpFiles {
    /** The bundle has it. */
    private static final Path STYLE = Path.of("manual.css");

    private HelpFiles() {}

    static void write(Manual manual, Path folder) throws IOException {
        for (Page page : manual.pages()) {
            Files.writeString(prepare(folder.resolve(manual.place(page.file()))), html(manual, page));
        }
        for (Path picture : manual.pictures()) {
            Files.copy(picture, prepare(folder.resolve(manual.place(picture))), StandardCopyOption.REPLACE_EXISTING);
        }
        Topic book = Topic.contents(manual);
        Files.writeString(folder.resolve("toc.xml"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <toc label="%s" topic="%s">
                %s</toc>
                """.formatted(
                        escape(book.label()), address(manual, book), children(manual, book)));
    }

    private static String html(Manual manual, Page page) {
        Path here = manual.place(page.file()).resolve("..").normalize();
        String body = page.html(destination -> Target.isExternal(destination)
                ? destination
                : manual.follow(page, destination)
                        .map(target -> Addresses.of(here.relativize(manual.place(target.file())), target.anchor()))
                        .orElse(""));
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta http-equiv="Content-Type" content="text/html; charset=UTF-8">
                <title>%s</title>
                <link rel="stylesheet" href="%s">
                </head>
                <body>
                %s</body>
                </html>
                """.formatted(escape(page.title()), Addresses.of(here.relativize(STYLE)), body);
    }

    private static String children(Manual manual, Topic parent) {
        return parent.children().stream()
                .map(topic -> "<topic label=\"%s\" href=\"%s\">\n%s</topic>\n"
                        .formatted(escape(topic.label()), address(manual, topic), children(manual, topic)))
                .collect(Collectors.joining())
                .indent(2);
    }

    private static String address(Manual manual, Topic topic) {
        return Addresses.of(manual.place(topic.target().file()), topic.target().anchor());
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private static Path prepare(Path file) throws IOException {
        Files.createDirectories(file.resolve("..").normalize());
        return file;
    }
}
