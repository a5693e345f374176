package dev.surmise.ui.check;

import dev.surmise.ui.HelpPage;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.wizards.IClasspathContainerPage;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The page of Add Library. There is nothing to choose, so it shows how to use the library. */
public final class JUnitContainerPage extends WizardPage implements IClasspathContainerPage {
    private IClasspathEntry entry = JavaCore.newContainerEntry(JUnitContainer.PATH);

    public JUnitContainerPage() {
        super(JUnitContainer.NAME, JUnitContainer.NAME, null);
        setDescription("Runs specifications as tests. The project also needs JUnit 5.");
    }

    @Override
    public void createControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(area);
        new Label(area, SWT.NONE).setText("Add this to a test class, with the name of your specification:");
        Text example = new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.BORDER);
        example.setFont(JFaceResources.getTextFont());
        example.setText("""
                @TestFactory
                Stream<DynamicNode> followsItsSpec() {
                    return Surmise.check("Breaker.surmise");
                }""");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(example);
        HelpPage.JUNIT.attach(area);
        setControl(area);
    }

    @Override
    public boolean finish() {
        return true;
    }

    @Override
    public IClasspathEntry getSelection() {
        return entry;
    }

    @Override
    public void setSelection(IClasspathEntry edited) {
        entry = edited == null ? entry : edited;
    }
}
