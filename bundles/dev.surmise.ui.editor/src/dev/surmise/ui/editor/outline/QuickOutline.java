package dev.surmise.ui.editor.outline;

import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.Symbol;
import dev.surmise.ui.editor.text.Icons;
import java.util.List;
import java.util.Locale;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.texteditor.ITextEditor;

/** A list of declarations that narrows as the user types. Enter goes to the selected one. */
final class QuickOutline extends PopupDialog {
    private final ITextEditor editor;
    private final List<Symbol> symbols;
    private List<Symbol> shown = List.of();
    private Text filter;
    private Table table;

    QuickOutline(ITextEditor editor, List<Symbol> symbols) {
        super(editor.getSite().getShell(), SWT.RESIZE, true, false, false, false, false, null, null);
        this.editor = editor;
        this.symbols = symbols;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults().applyTo(area);
        filter = new Text(area, SWT.SINGLE);
        filter.setMessage("Type a name");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        table = new Table(area, SWT.VIRTUAL | SWT.SINGLE);
        GridDataFactory.fillDefaults().grab(true, true).hint(420, 300).applyTo(table);

        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
        table.addListener(SWT.DefaultSelection, event -> go());
        filter.addListener(SWT.DefaultSelection, event -> go());
        filter.addListener(SWT.Modify, event -> narrow());
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP) {
                int next = table.getSelectionIndex() + (event.keyCode == SWT.ARROW_DOWN ? 1 : -1);
                table.setSelection(Math.max(0, Math.min(shown.size() - 1, next)));
                event.doit = false;
            }
        });
        narrow();
        return area;
    }

    @Override
    protected Control getFocusControl() {
        return filter;
    }

    private void narrow() {
        String typed = filter.getText().toLowerCase(Locale.ROOT);
        shown = symbols.stream()
                .filter(symbol -> symbol.name().toLowerCase(Locale.ROOT).contains(typed))
                .toList();
        table.setItemCount(shown.size());
        table.clearAll();
        if (!shown.isEmpty()) {
            fill(table.getItem(0), 0);
            table.setSelection(0);
        }
    }

    private void fill(TableItem item, int index) {
        item.setText(SymbolTree.label(shown.get(index)));
        item.setImage(Icons.of(shown.get(index).kind()));
    }

    private void go() {
        if (table.getSelectionIndex() >= 0) {
            Span name = shown.get(table.getSelectionIndex()).nameSpan();
            close();
            editor.selectAndReveal(name.offset(), name.length());
        }
    }
}
