package dev.surmise.ui.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/**
 * A row of a report.
 *
 * @param key tells it from all others, and stays the same while a run goes on
 * @param place where a double click goes
 */
public record Row(
        String key,
        Optional<ImageDescriptor> icon,
        String text,
        String detail,
        Optional<Place> place,
        Supplier<List<Row>> children) {
    public static final Optional<ImageDescriptor> ERROR = shared(ISharedImages.IMG_OBJS_ERROR_TSK);
    public static final Optional<ImageDescriptor> NOTE = shared(ISharedImages.IMG_OBJS_INFO_TSK);
    public static final Optional<ImageDescriptor> LINE = shared(ISharedImages.IMG_OBJ_FILE);

    public Row {
        text = oneLine(text);
        detail = oneLine(detail);
    }

    public static Row leaf(String key, Optional<ImageDescriptor> icon, String text, String detail, Place place) {
        return new Row(key, icon, text, detail, Optional.of(place), List::of);
    }

    /** The row and all below it, as indented text. */
    String print() {
        return Stream.concat(
                        Stream.of(detail.isEmpty() ? text + "\n" : text + ": " + detail + "\n"),
                        children.get().stream().map(it -> it.print().indent(2)))
                .collect(Collectors.joining());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Row row && key.equals(row.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    private static Optional<ImageDescriptor> shared(String name) {
        return Optional.of(PlatformUI.getWorkbench().getSharedImages().getImageDescriptor(name));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", " ");
    }
}
