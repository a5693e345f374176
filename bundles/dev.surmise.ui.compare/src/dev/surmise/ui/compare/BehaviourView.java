package dev.surmise.ui.compare;

import dev.surmise.lang.comparison.BlockComparison;
import dev.surmise.lang.comparison.BlockComparison.Result;
import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** Lists the blocks of the last comparison, beside the details of the selected one. */
public final class BehaviourView extends ViewPart {
    public static final String ID = "dev.surmise.ui.compare.view";

    private Table list;
    private Details details;
    private List<BlockComparison> blocks = List.of();
    private List<String> warnings = List.of();

    static void show(IWorkbenchPage page, String caption, List<BlockComparison> blocks, List<String> warnings) {
        try {
            if (page.getWorkbenchWindow().getShell() != null && page.showView(ID) instanceof BehaviourView view) {
                view.show(caption, blocks, warnings);
            }
        } catch (PartInitException e) {
            Failures.unexpected("The Behaviour view could not be opened.", e);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        HelpPage.COMPARE.attach(parent);
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        list = Columns.table(sash, SWT.NONE, List.of("Block", "Behaviour"), List.of(1, 1));
        list.addListener(SWT.Selection, event -> select(list.getSelectionIndex()));
        details = new Details(sash, getSite().getPage());
        sash.setWeights(1, 4);
    }

    @Override
    public void setFocus() {
        list.setFocus();
    }

    private void show(String caption, List<BlockComparison> compared, List<String> fromReading) {
        warnings = fromReading;
        blocks = compared;
        setContentDescription(caption);
        list.removeAll();
        for (BlockComparison block : blocks) {
            new TableItem(list, SWT.NONE).setText(new String[] {block.name(), word(block)});
        }
        int first = IntStream.range(0, blocks.size())
                .filter(index -> blocks.get(index).result() != Result.SAME)
                .findFirst()
                .orElse(0);
        list.setSelection(first);
        select(first);
    }

    private void select(int index) {
        if (index >= 0) {
            details.show(blocks.get(index), warnings);
        }
    }

    private static String word(BlockComparison block) {
        return switch (block.result()) {
            case SAME -> block.caveat().isPresent() ? "same in tests" : "same";
            case DIFFERENT -> "differs";
            case UNDECIDED -> "undecided";
        };
    }
}
