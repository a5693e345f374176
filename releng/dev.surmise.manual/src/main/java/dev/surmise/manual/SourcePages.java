package dev.surmise.manual;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.commonmark.node.BulletList;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Pages for the files and folders that the manual links to, since an installed Eclipse has no repository. */
final class SourcePages {
    private SourcePages() {}

    static Page ofFile(Path file, String title) throws IOException {
        FencedCodeBlock code = new FencedCodeBlock();
        code.setLiteral(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        return page(file, title, code);
    }

    static Page ofFolder(Path folder, String title) throws IOException {
        BulletList list = new BulletList();
        list.setTight(true);
        for (Path file : sourcesIn(folder)) {
            // As in any page, a link starts from the folder that holds the page's own file.
            Link link = new Link(Addresses.of(folder.resolve("..").normalize().relativize(file)), null);
            link.appendChild(new Text(Addresses.name(folder.relativize(file))));
            Paragraph line = new Paragraph();
            line.appendChild(link);
            ListItem item = new ListItem();
            item.appendChild(line);
            list.appendChild(item);
        }
        return page(folder, title, list);
    }

    private static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file) && isSource(folder.relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isSource(Path path) {
        return StreamSupport.stream(path.spliterator(), false)
                .noneMatch(part -> part.toString().matches("\\..*|target|__pycache__"));
    }

    private static Page page(Path file, String title, Node content) {
        Heading heading = new Heading();
        heading.setLevel(1);
        heading.appendChild(new Text(title));
        Document document = new Document();
        document.appendChild(heading);
        document.appendChild(content);
        return new Page(file, document);
    }
}
