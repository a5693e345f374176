package dev.surmise.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** An entry in the table of contents. */
record Topic(String label, Target target, List<Topic> children) {
    /** A topic for each page that begins a row of the README's table. Under it go its sections, and the row's other pages. */
    static Topic contents(Manual manual) {
        Page readme = manual.readme();
        List<TableRow> rows = Page.below(readme.document(), TableRow.class);
        Set<Path> listed = new HashSet<>(Set.of(readme.file()));
        List<Topic> topics = new ArrayList<>();
        List<TableRow> listing = new ArrayList<>();
        for (TableRow row : rows) {
            for (Link link : Page.below(Page.below(row, TableCell.class).get(0), Link.class)) {
                unlisted(manual, link, listed).ifPresent(page -> {
                    topics.add(of(page, Page.text(link)));
                    listing.add(row);
                });
            }
        }
        // Only now is it known which pages have no row of their own.
        for (int i = 0; i < topics.size(); i++) {
            List<Topic> children = topics.get(i).children();
            Node row = listing.get(i);
            for (Link link : Page.below(row, Link.class)) {
                unlisted(manual, link, listed).ifPresent(page -> children.add(of(page, page.title())));
            }
        }
        return new Topic(readme.title(), new Target(readme.file(), ""), topics);
    }

    private static Optional<Page> unlisted(Manual manual, Link link, Set<Path> listed) {
        Optional<Page> page = manual.follow(manual.readme(), link.getDestination())
                .filter(target -> target.file().toString().endsWith(".md") && !listed.contains(target.file()))
                .flatMap(target -> manual.page(target.file()));
        page.ifPresent(it -> listed.add(it.file()));
        return page;
    }

    private static Topic of(Page page, String label) {
        List<Topic> sections = new ArrayList<>();
        page.anchors().forEach((heading, anchor) -> {
            if (heading.getLevel() == 2) {
                sections.add(new Topic(Page.text(heading), new Target(page.file(), anchor), List.of()));
            }
        });
        return new Topic(label, new Target(page.file(), ""), sections);
    }
}
