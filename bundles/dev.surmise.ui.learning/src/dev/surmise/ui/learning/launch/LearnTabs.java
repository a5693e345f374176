package dev.surmise.ui.learning.launch;

import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;

/** The tabs of a learning launch. */
public final class LearnTabs extends AbstractLaunchConfigurationTabGroup {
    @Override
    public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
        setTabs(
                new FieldsTab("Main", "An empty field has the value beside it.", Field.FILE, Field.ANSWER_TIMEOUT),
                new FieldsTab(
                        "Advanced",
                        "These are for experiments. An empty field has the value beside it. A lower cost is fitter.",
                        Field.POPULATION,
                        Field.SIZE_WEIGHT),
                new CommonTab());
    }
}
