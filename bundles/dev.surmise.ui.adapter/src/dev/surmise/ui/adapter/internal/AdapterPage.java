package dev.surmise.ui.adapter.internal;

import dev.surmise.ui.Failures;
import dev.surmise.ui.HelpPage;
import dev.surmise.ui.JavaSelection;
import dev.surmise.ui.adapter.internal.code.AdapterSource;
import dev.surmise.ui.adapter.internal.code.Subject;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.search.IJavaSearchScope;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.ui.IJavaElementSearchConstants;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jdt.ui.wizards.NewTypeWizardPage;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.SelectionDialog;

/** The wizard's one page. JDT's page for a new type gives it the fields for folder, package and name. */
public final class AdapterPage extends NewTypeWizardPage {
    private static final int COLUMNS = 4;

    private Optional<IType> type = Optional.empty();
    private Optional<Subject> subject = Optional.empty();
    private String proposedName = "";
    private Text className;
    private InputTable inputs;
    private Text advice;

    public AdapterPage() {
        super(true, "adapter");
        setTitle("Surmise Adapter");
        setDescription("Tick the methods that Surmise may call. What they return or throw are the outputs.");
    }

    public void init(IStructuredSelection selection, IWorkbenchPage page) {
        IJavaElement element = getInitialJavaElement(selection);
        initContainerPage(element);
        initTypePage(element);
        // JDT has proposed the text that is selected in the editor.
        setTypeName(proposedName, true);
        try {
            type = JavaSelection.type(element, page, selection == null || selection.isEmpty());
            // The class at the caret may belong to another project, but it is wanted in this one.
            if (element != null && element.getJavaProject() != null) {
                Defaults.folder(element).ifPresent(folder -> setPackageFragmentRoot(folder, true));
            }
            proposeNames();
        } catch (JavaModelException e) {
            Failures.unexpected("The selected class cannot be read.", e);
        }
    }

    @Override
    public void createControl(Composite parent) {
        initializeDialogUnits(parent);
        Composite form = new Composite(parent, SWT.NONE);
        form.setLayout(new GridLayout(COLUMNS, false));
        HelpPage.ADAPTER.attach(form);
        WidgetFactory.label(SWT.NONE).text("&Class:").create(form);
        className = WidgetFactory.text(SWT.BORDER)
                .text(type.map(known -> known.getFullyQualifiedName('.')).orElse(""))
                .layoutData(GridDataFactory.fillDefaults()
                        .span(COLUMNS - 2, 1)
                        .align(SWT.FILL, SWT.CENTER)
                        .create())
                .create(form);
        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .layoutData(GridDataFactory.fillDefaults().create())
                .onSelect(event -> browse())
                .create(form);
        inputs = new InputTable(form, COLUMNS, this::validate);
        createSeparator(form, COLUMNS);
        createContainerControls(form, COLUMNS);
        createPackageControls(form, COLUMNS);
        createTypeNameControls(form, COLUMNS);
        advice = WidgetFactory.text(SWT.MULTI | SWT.READ_ONLY | SWT.WRAP)
                .layoutData(GridDataFactory.fillDefaults()
                        .span(COLUMNS, 1)
                        .indent(0, 8)
                        .hint(380, SWT.DEFAULT)
                        .create())
                .create(form);
        advice.setBackground(form.getBackground());
        className.addModifyListener(event -> findClass());
        Dialog.applyDialogFont(form);
        setControl(form);
        findClass();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (subject.isPresent()) {
            inputs.setFocus();
        } else {
            className.setFocus();
            setMessage("Choose the class whose behaviour you want to learn.");
        }
    }

    public NewAdapter result() {
        return new NewAdapter(getPackageFragment(), getTypeName(), subject.orElseThrow(), inputs.ticked());
    }

    @Override
    protected void handleFieldChanged(String field) {
        super.handleFieldChanged(field);
        if (getControl() != null && field.equals(CONTAINER)) {
            findClass();
        } else if (getControl() != null) {
            validate();
        }
    }

    private void findClass() {
        IJavaProject project = getJavaProject();
        String name = className.getText().strip();
        try {
            Optional<IType> found = Optional.ofNullable(
                    project == null || name.isEmpty() ? null : project.findType(name, (IProgressMonitor) null));
            // While the folder is being retyped, the ticks stay.
            if (project != null && (subject.isEmpty() || !found.equals(type))) {
                type = found;
                subject = found.isPresent() ? Subject.of(found.get(), project) : Optional.empty();
                inputs.show(subject);
                proposeNames();
            }
        } catch (JavaModelException e) {
            Failures.unexpected("The class " + name + " cannot be read.", e);
        }
        validate();
    }

    private void proposeNames() throws JavaModelException {
        IPackageFragmentRoot folder = getPackageFragmentRoot();
        if (type.isPresent()
                && folder != null
                && folder.getResource() instanceof IContainer
                && getTypeName().equals(proposedName)) {
            IPackageFragment place = folder.getPackageFragment(Defaults.packageName(type.get()));
            proposedName = Defaults.name(type.get(), place);
            setPackageFragment(place, true);
            setTypeName(proposedName, true);
        }
    }

    private void validate() {
        IStatus[] statuses = {fContainerStatus, classStatus(), fPackageStatus, fTypeNameStatus, Status.OK_STATUS};
        if (Stream.of(statuses).noneMatch(status -> status.matches(IStatus.ERROR))) {
            statuses[statuses.length - 1] = resultStatus(result());
            showAdvice();
        }
        updateStatus(Stream.of(statuses)
                .filter(status -> !status.isOK())
                .max(Comparator.comparingInt(IStatus::getSeverity))
                .orElse(new Status(IStatus.OK, AdapterPage.class, getDescription())));
    }

    private IStatus classStatus() {
        if (type.isEmpty()) {
            return Status.error("Give the full name of a class on the project's build path.");
        }
        String name = type.get().getElementName();
        if (subject.isEmpty()) {
            return Status.error(name + " is private, or it does not compile.");
        }
        if (subject.get().operations().isEmpty()) {
            return Status.error(name + " has no public methods.");
        }
        return inputs.ticked().isEmpty() ? Status.error("Tick at least one method.") : Status.OK_STATUS;
    }

    private static IStatus resultStatus(NewAdapter adapter) {
        String packageName = adapter.place().getElementName();
        String name = adapter.subject().type().getErasure().getName();
        if (!adapter.name().codePoints().allMatch(Character::isJavaIdentifierPart)) {
            return Status.error("An adapter has no type parameters.");
        }
        if (!adapter.subject().visibleIn(packageName)) {
            return Status.error(name + " can be used only in its own package.");
        }
        Optional<String> obstacle = NewAdapter.obstacle(adapter.place(), adapter.name());
        if (obstacle.isPresent()) {
            return Status.error(obstacle.get());
        }
        return AdapterSource.complete(packageName, adapter.subject(), adapter.inputs())
                ? Status.OK_STATUS
                : Status.warning("Some objects cannot be made up. The adapter will have a TODO for each.");
    }

    private void showAdvice() {
        try {
            advice.setText(new BuildPath(getPackageFragmentRoot()).advice());
            advice.setVisible(!advice.getText().isEmpty());
            advice.requestLayout();
        } catch (JavaModelException e) {
            Failures.unexpected("The build path cannot be read.", e);
        }
    }

    private void browse() {
        IJavaSearchScope scope = getJavaProject() == null
                ? SearchEngine.createWorkspaceScope()
                : SearchEngine.createJavaSearchScope(new IJavaElement[] {getJavaProject()});
        try {
            SelectionDialog dialog = JavaUI.createTypeDialog(
                    getShell(), getContainer(), scope, IJavaElementSearchConstants.CONSIDER_ALL_TYPES, false);
            dialog.setTitle("Class to Learn");
            if (dialog.open() == Window.OK && dialog.getResult()[0] instanceof IType chosen) {
                if (getJavaProject() == null) {
                    Defaults.folder(chosen).ifPresent(folder -> setPackageFragmentRoot(folder, true));
                }
                className.setText(chosen.getFullyQualifiedName('.'));
            }
        } catch (JavaModelException e) {
            Failures.unexpected("The classes cannot be listed.", e);
        }
    }
}
