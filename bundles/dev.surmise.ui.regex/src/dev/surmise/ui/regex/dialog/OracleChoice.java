package dev.surmise.ui.regex.dialog;

import dev.surmise.ui.Failures;
import dev.surmise.ui.regex.run.Judge;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.search.IJavaSearchConstants;
import org.eclipse.jdt.core.search.IJavaSearchScope;
import org.eclipse.jdt.core.search.SearchEngine;
import org.eclipse.jdt.core.search.SearchMatch;
import org.eclipse.jdt.core.search.SearchParticipant;
import org.eclipse.jdt.core.search.SearchPattern;
import org.eclipse.jdt.core.search.SearchRequestor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Lets the user say who knows which strings are right. */
final class OracleChoice {
    private static final Set<String> TEXT_TYPES = Set.of("String", "CharSequence");

    private final IJavaProject project;
    private final Button method;
    private final Text reference;
    private final Button person;
    private final Button nobody;

    OracleChoice(Composite parent, IJavaProject project) {
        this.project = project;
        Composite group = Forms.group(parent, "Oracle: who knows which strings are right", 3);
        method = WidgetFactory.button(SWT.RADIO).text("A &method:").create(group);
        reference = new Text(group, SWT.BORDER);
        reference.setMessage("com.acme.Versions#isValid");
        reference.setToolTipText("It accepts a string by returning true or, if it is not boolean, by not throwing.");
        Forms.wide().applyTo(reference);
        Forms.button(group, "&Search…", this::search);
        person = WidgetFactory.button(SWT.RADIO).text("As&k me").create(group);
        nobody = WidgetFactory.button(SWT.RADIO).text("Only the e&xamples").create(group);
        GridDataFactory.swtDefaults().span(3, 1).applyTo(person);
        GridDataFactory.swtDefaults().span(3, 1).applyTo(nobody);
        method.setSelection(true);
        reference.addModifyListener(event -> {
            method.setSelection(true);
            person.setSelection(false);
            nobody.setSelection(false);
        });
        reference.setFocus();
    }

    Judge judge() {
        if (method.getSelection()) {
            return new Judge.Method(project, reference.getText().strip());
        }
        return person.getSelection() ? new Judge.Person(Map.of()) : new Judge.Nobody();
    }

    private void search() {
        SortedSet<String> methods = new TreeSet<>();
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> collect(methods, monitor));
        } catch (InvocationTargetException e) {
            Failures.unexpected("The search for methods failed.", e.getCause());
            return;
        } catch (InterruptedException cancelled) {
            return;
        }
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(reference.getShell(), new LabelProvider());
        dialog.setTitle("Choose a Method");
        dialog.setMessage("Methods that take one string (* stands for any text):");
        dialog.setEmptyListMessage("The project has no method that takes one string.");
        dialog.setElements(methods.toArray());
        dialog.setFilter("*");
        if (dialog.open() == Window.OK) {
            reference.setText((String) dialog.getFirstResult());
        }
    }

    private void collect(Set<String> methods, IProgressMonitor monitor) throws InvocationTargetException {
        SearchRequestor requestor = new SearchRequestor() {
            @Override
            public void acceptSearchMatch(SearchMatch match) {
                if (match.getElement() instanceof IMethod found
                        && found.getNumberOfParameters() == 1
                        && TEXT_TYPES.contains(Signature.getSignatureSimpleName(found.getParameterTypes()[0]))) {
                    methods.add(found.getDeclaringType().getFullyQualifiedName('.') + "#" + found.getElementName());
                }
            }
        };
        try {
            new SearchEngine()
                    .search(
                            SearchPattern.createPattern(
                                    "*",
                                    IJavaSearchConstants.METHOD,
                                    IJavaSearchConstants.DECLARATIONS,
                                    SearchPattern.R_PATTERN_MATCH),
                            new SearchParticipant[] {SearchEngine.getDefaultSearchParticipant()},
                            SearchEngine.createJavaSearchScope(
                                    new IJavaElement[] {project},
                                    IJavaSearchScope.SOURCES | IJavaSearchScope.REFERENCED_PROJECTS),
                            requestor,
                            monitor);
        } catch (CoreException e) {
            throw new InvocationTargetException(e);
        }
    }
}
