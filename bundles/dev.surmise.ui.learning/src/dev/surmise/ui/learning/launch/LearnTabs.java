package dev.surmise.ui.learning.launch;

import dev.surmise.ui.HelpPage;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;

/** The tabs of a learning launch. */
public final class LearnTabs extends AbstractLaunchConfigurationTabGroup {
    @Override
    public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
        setTabs(
                new FieldsTab(
                        "Main",
                        "An empty field has the value beside it. A saved run is resumed if it exists, and is kept up to date.",
                        Field.FILE,
                        Field.SAVED_RUN,
                        HelpPage.LEARNING),
                new FieldsTab(
                        "Log",
                        "A log is CSV with a time and an event in each row. An empty field has the value beside it.",
                        Field.LOG,
                        Field.LOG_TOLERANCE,
                        HelpPage.LEARNING_FROM_LOGS),
                new FieldsTab(
                        "Advanced",
                        "These are for experiments. An empty field has the value beside it. A lower cost is fitter.",
                        Field.POPULATION,
                        Field.SIZE_WEIGHT,
                        HelpPage.LEARNING),
                new CommonTab());
    }
}
