package dev.surmise.ui.editor.outline;

import dev.surmise.lang.editing.Symbol;
import dev.surmise.ui.editor.text.Icons;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;

/** A tree that fills only the rows in sight. A TreeViewer would fill thousands of them to select one. */
final class SymbolTree {
    private static final int FEW = 20;

    private final Tree tree;
    private List<Symbol> roots = List.of();

    SymbolTree(Composite parent, Consumer<Symbol> chosen) {
        tree = new Tree(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        // Without a column, GTK measures every row whenever one changes.
        TreeColumn column = new TreeColumn(tree, SWT.NONE);
        tree.addListener(SWT.Resize, event -> column.setWidth(tree.getClientArea().width));
        tree.addListener(
                SWT.SetData,
                event -> symbol((TreeItem) event.item).ifPresent(symbol -> fill((TreeItem) event.item, symbol)));
        tree.addListener(
                SWT.Selection,
                event -> Optional.ofNullable((TreeItem) event.item)
                        .flatMap(this::symbol)
                        .ifPresent(chosen));
    }

    static String label(Symbol symbol) {
        return symbol.detail().isEmpty() ? symbol.name() : symbol.name() + " : " + symbol.detail();
    }

    Tree control() {
        return tree;
    }

    void show(List<Symbol> symbols) {
        List<Symbol> before = roots;
        roots = symbols;
        tree.setItemCount(roots.size());
        for (int index = 0; index < roots.size(); index++) {
            TreeItem item = tree.getItem(index);
            List<Symbol> parts = index < before.size() ? before.get(index).children() : List.of();
            update(item, parts, roots.get(index));
            if (parts.isEmpty()) {
                item.setExpanded(true);
            }
        }
    }

    /** Touches only the rows that differ. Typing adds or removes a few, and the rows after those stay as they are. */
    private static void update(TreeItem item, List<Symbol> before, Symbol automaton) {
        List<Symbol> after = automaton.children();
        int shared = Math.min(before.size(), after.size());
        int first = 0;
        while (first < shared && alike(before.get(first), after.get(first))) {
            first++;
        }
        int last = 0;
        int added = after.size() - before.size();
        if (shared > 0 && Math.abs(added) <= FEW) {
            while (first + last < shared
                    && alike(before.get(before.size() - 1 - last), after.get(after.size() - 1 - last))) {
                last++;
            }
            for (int row = 0; row < Math.abs(added); row++) {
                if (added > 0) {
                    new TreeItem(item, SWT.NONE, shared - last);
                } else {
                    item.getItem(shared - last).dispose();
                }
            }
        }
        fill(item, automaton);
        for (int index = first; index < shared - last; index++) {
            if (!alike(before.get(index), after.get(index))) {
                item.clear(index, true);
            }
        }
    }

    private static boolean alike(Symbol one, Symbol other) {
        return one.kind() == other.kind()
                && one.name().equals(other.name())
                && one.detail().equals(other.detail())
                && one.children().size() == other.children().size()
                && IntStream.range(0, one.children().size())
                        .allMatch(index -> alike(
                                one.children().get(index), other.children().get(index)));
    }

    /** Selects the automaton at the offset, or its part there. It opens no location. */
    void select(int offset) {
        int root = indexAt(roots, offset);
        if (root < 0) {
            tree.deselectAll();
            return;
        }
        int part = indexAt(roots.get(root).children(), offset);
        TreeItem item = tree.getItem(root);
        tree.setSelection(part < 0 ? item : item.getItem(part));
    }

    private static int indexAt(List<Symbol> symbols, int offset) {
        return IntStream.range(0, symbols.size())
                .filter(index -> symbols.get(index).whole().touches(offset))
                .findFirst()
                .orElse(-1);
    }

    private Optional<Symbol> symbol(TreeItem item) {
        TreeItem parent = item.getParentItem();
        int index = parent == null ? tree.indexOf(item) : parent.indexOf(item);
        Optional<List<Symbol>> siblings =
                parent == null ? Optional.of(roots) : symbol(parent).map(Symbol::children);
        return siblings.filter(all -> index >= 0 && index < all.size()).map(all -> all.get(index));
    }

    private static void fill(TreeItem item, Symbol symbol) {
        item.setText(label(symbol));
        item.setImage(Icons.of(symbol.kind()));
        item.setItemCount(symbol.children().size());
    }
}
