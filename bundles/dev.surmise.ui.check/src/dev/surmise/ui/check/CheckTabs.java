package dev.surmise.ui.check;

import dev.surmise.ui.HelpPage;
import dev.surmise.ui.learning.launch.Field;
import dev.surmise.ui.learning.launch.FieldsTab;
import java.util.List;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;

/** The tabs of a check's launch. */
public final class CheckTabs extends AbstractLaunchConfigurationTabGroup {
    @Override
    public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
        List<Field> fields = List.of(
                Field.FILE,
                Field.BLOCK,
                Field.SEED,
                Field.TIME_LIMIT,
                Field.MOST_TESTS,
                Field.MOST_INPUTS,
                Field.HORIZON,
                Field.ANSWER_TIMEOUT);
        setTabs(
                new FieldsTab("Main", "An empty field has the value beside it.", fields, HelpPage.CHECK),
                new CommonTab());
    }
}
