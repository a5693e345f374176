package dev.surmise.ui.tests.contracts;

import dev.surmise.ui.tests.Controls;
import dev.surmise.ui.tests.OpenWizard;
import dev.surmise.ui.tests.ReportWorkbench;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Works the dialog and the view of contracts. */
abstract class ContractsWorkbench extends ReportWorkbench {
    ContractsWorkbench() {
        super("dev.surmise.ui.contracts");
    }

    IFile stock() throws Exception {
        return example("contracts-in-eclipse.md", "src/shop/Stock.java");
    }

    static OpenWizard dialog() throws CommandException {
        run("dev.surmise.ui.inferContracts", Map.of());
        return OpenWizard.titled("Infer Contracts").orElseThrow();
    }

    static void press(String tool) throws CommandException {
        run("dev.surmise.ui.contracts." + tool, Map.of());
    }

    static List<String> ticked(OpenWizard dialog, String list) {
        return Stream.of(dialog.field(list, Table.class).getItems())
                .filter(TableItem::getChecked)
                .map(TableItem::getText)
                .toList();
    }

    /** The headline and the notes. */
    String sentences() {
        return Stream.concat(
                        Controls.within(view(), Label.class).map(Label::getText),
                        Controls.within(view(), StyledText.class).map(StyledText::getText))
                .collect(Collectors.joining("\n"));
    }
}
