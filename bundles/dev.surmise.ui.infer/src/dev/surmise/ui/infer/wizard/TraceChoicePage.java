package dev.surmise.ui.infer.wizard;

import dev.surmise.ui.Forms;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.wizard.FormPage;
import dev.surmise.ui.wizard.Memory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.viewers.CheckboxTreeViewer;
import org.eclipse.jface.viewers.ICheckStateProvider;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.model.BaseWorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.eclipse.ui.views.navigator.ResourceComparator;

/** Asks for an automaton of a specification, and for the logs or the class to hold against it. */
final class TraceChoicePage extends FormPage {
    private static final String AUTOMATON = "automaton";
    private static final String LOGS = "logs";
    private static final String CLASS = "class";
    private static final Set<String> NO_LOGS = Set.of(SpecEditors.EXTENSION, "java", "class", "jar");

    private final IFile spec;
    private final List<String> automata;
    private final Predicate<String> isMachine;
    private final Consumer<List<IFile>> listener;
    private final Set<IFile> logs =
            new TreeSet<>(Comparator.comparing(it -> it.getFullPath().toString()));
    private Combo automaton;
    private Combo source;
    private ClassChoice recorded;
    private CheckboxTreeViewer tree;

    TraceChoicePage(IFile spec, List<String> automata, Predicate<String> isMachine, Consumer<List<IFile>> listener) {
        super(
                "Traces to check",
                "Choose what to hold against " + spec.getName() + ". The lines that break it get markers.");
        this.spec = spec;
        this.automata = automata;
        this.isMachine = isMachine;
        this.listener = listener;
        for (String path : Memory.of(spec).list(LOGS)) {
            if (spec.getWorkspace().getRoot().findMember(path) instanceof IFile log) {
                logs.add(log);
            }
        }
    }

    /** So that a check of a new specification begins with the logs that it was inferred from. */
    static void propose(IFile spec, List<IFile> logs) {
        Memory.of(spec)
                .put(LOGS, logs.stream().map(it -> it.getFullPath().toString()).toList());
        proposeClass(spec, "");
    }

    /** The same for the class whose calls it was inferred from. */
    static void proposeClass(IFile spec, String name) {
        Memory.of(spec).put(CLASS, name);
    }

    @Override
    protected void fill(Composite form) {
        automaton = new Combo(label(form, "&Automaton:"), SWT.READ_ONLY);
        Forms.wide().applyTo(automaton);
        automaton.setItems(automata.toArray(String[]::new));
        automaton.select(Math.max(
                0, Memory.of(spec).get(AUTOMATON).map(automata::indexOf).orElse(0)));
        automaton.addListener(SWT.Selection, event -> validate());
        Optional<String> proposed = Memory.of(spec).get(CLASS);
        source = combo(form, "&Traces from:", SWT.READ_ONLY, List.of("Logs", "The calls on a class"));
        source.select(proposed.isPresent() ? 1 : 0);
        source.addListener(SWT.Selection, event -> validate());
        recorded = new ClassChoice(label(form, "&Class:"), project(), proposed.orElse(""), this::validate);

        tree = new CheckboxTreeViewer(form, SWT.BORDER);
        spread(tree.getControl(), 14);
        tree.setContentProvider(new BaseWorkbenchContentProvider());
        tree.setLabelProvider(new WorkbenchLabelProvider());
        tree.setComparator(new ResourceComparator(ResourceComparator.NAME));
        tree.addFilter(new ViewerFilter() {
            @Override
            public boolean select(Viewer viewer, Object parent, Object element) {
                return isOffered((IResource) element);
            }
        });
        tree.setCheckStateProvider(new ICheckStateProvider() {
            @Override
            public boolean isChecked(Object element) {
                return logs.stream().anyMatch(((IResource) element)::contains);
            }

            @Override
            public boolean isGrayed(Object element) {
                return element instanceof IContainer;
            }
        });
        tree.addCheckStateListener(event -> tick((IResource) event.getElement(), event.getChecked()));
        tree.setInput(spec.getWorkspace().getRoot());
        tree.expandToLevel(spec.getParent(), 1);
        logs.forEach(tree::reveal);
        validate();
    }

    private void validate() {
        showField(source, canRecord());
        showField(recorded.control(), records());
        Forms.show(tree.getControl(), !records());
        boolean unknown =
                records() && !recorded.text().isEmpty() && recordedClass().isEmpty();
        String hint = recorded.text().contains(".") ? "" : " Give its package too, or press Browse.";
        setErrorMessage(
                unknown
                        ? "Project " + spec.getProject().getName() + " has no class " + recorded.text() + "." + hint
                        : null);
        setPageComplete(records() ? recordedClass().isPresent() : !logs.isEmpty());
    }

    /** Recorded calls have no times. */
    private boolean canRecord() {
        return isMachine.test(automaton()) && project().exists();
    }

    private boolean records() {
        return canRecord() && source.getSelectionIndex() == 1;
    }

    /** A tick on a folder only opens it, since hardly all that it holds are logs. */
    private void tick(IResource resource, boolean ticked) {
        if (!ticked) {
            logs.removeIf(resource::contains);
        } else if (resource instanceof IFile log) {
            logs.add(log);
        } else {
            tree.expandToLevel(resource, 1);
        }
        tree.refresh();
        listener.accept(logs());
        validate();
    }

    private static boolean isOffered(IResource resource) {
        return resource.isAccessible()
                && !resource.getName().startsWith(".")
                && !(resource instanceof IFile && NO_LOGS.contains(String.valueOf(resource.getFileExtension())));
    }

    @Override
    public void remember() {
        Memory.of(spec).put(AUTOMATON, automaton());
        propose(spec, logs());
        if (records()) {
            proposeClass(spec, recorded.text());
        }
    }

    String automaton() {
        return automaton.getText();
    }

    IJavaProject project() {
        return JavaCore.create(spec.getProject());
    }

    /** Empty if logs are to be checked. */
    Optional<IType> recordedClass() {
        return records() ? recorded.type() : Optional.empty();
    }

    List<IFile> logs() {
        return List.copyOf(logs);
    }
}
