package dev.surmise.ui.contracts.change;

import dev.surmise.contracts.Clause;
import dev.surmise.contracts.Contracts;
import dev.surmise.contracts.MethodContract;
import dev.surmise.ui.change.JavaText;
import dev.surmise.ui.report.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;

/** Inserts clauses as comments. Their places are found in the source as it is now, by name and parameter types. */
public final class InsertJml extends Refactoring {
    private static final String NAME = "Insert JML";
    private static final String ENSURES = "ensures ";

    private final IType type;
    private final Contracts contracts;
    private final Snapshot sources;
    private TextFileChange change;

    public InsertJml(IType type, Contracts contracts, Snapshot sources) {
        this.type = type;
        this.contracts = contracts;
        this.sources = sources;
    }

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) throws CoreException {
        String name = type.getElementName();
        if (type.isBinary()) {
            return refuse(name + " has no source in the workspace, so its contracts can only be added as tests.");
        }
        if (!(type.getResource() instanceof IFile file) || !file.exists()) {
            return refuse("The file of " + name + " was moved or deleted. Infer the contracts again.");
        }
        change = new TextFileChange(NAME, file);
        change.setTextType("java");
        change.setEdit(new MultiTextEdit());
        Optional<ClassSource> source = ClassSource.parse(type, change.getCurrentContent(null));
        if (source.isEmpty()) {
            return refuse(file.getName() + " no longer declares " + name + ". Infer the contracts again.");
        }
        if (source.get().hasSyntaxErrors()) {
            return refuse(file.getName() + " has syntax errors. Mend them first.");
        }
        List<String> warnings = insert(source.get(), file);
        if (!change.getEdit().hasChildren()) {
            warnings.add(
                    0,
                    warnings.isEmpty()
                            ? "The ticked clauses are in " + file.getName() + " already."
                            : "There is nothing to insert.");
            return refuse(String.join("\n", warnings));
        }
        RefactoringStatus status = new RefactoringStatus();
        if (sources.text(type)
                .flatMap(it -> ClassSource.parse(type, it))
                .filter(source.get()::hasSameCode)
                .isEmpty()) {
            status.addWarning(name + " was edited after the inference began. The clauses describe the code as it was.");
        }
        warnings.forEach(status::addWarning);
        return status;
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return change;
    }

    /** Gives a sentence for each method that has no place. */
    private List<String> insert(ClassSource source, IFile file) throws CoreException {
        String indent = ToolFactory.createCodeFormatter(type.getJavaProject().getOptions(true))
                .createIndentationString(1);
        JmlEdits edits = new JmlEdits(source, indent);
        List<String> ofClass = lines(contracts.invariants(), file);
        List<InsertEdit> ofMethods = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (MethodContract method : contracts.methods()) {
            if (method.clauses().isEmpty()) {
                continue;
            }
            boolean inherited = !method.declaringClass().equals(contracts.className());
            Optional<MethodDeclaration> declaration = inherited ? Optional.empty() : source.method(method);
            if (declaration.isPresent()) {
                edits.clauses(declaration.get(), lines(method.clauses(), file)).ifPresent(ofMethods::add);
            } else if (method.name().equals("<init>") && source.hasDefaultConstructor()) {
                // JML's word for what all constructors ensure. Other clauses speak of arguments and exceptions, and it
                // has none.
                lines(method.clauses(), file).stream()
                        .filter(it -> it.startsWith(ENSURES))
                        .forEach(it -> ofClass.add("initially " + it.substring(ENSURES.length())));
            } else {
                String reason =
                        inherited ? " is inherited from " + method.declaringClass() : " is not declared in the source";
                warnings.add(method.signature() + reason + ", so its clauses have no place in " + file.getName() + ".");
            }
        }
        edits.invariants(ofClass).ifPresent(change::addEdit);
        ofMethods.forEach(change::addEdit);
        return warnings;
    }

    private static List<String> lines(List<Clause> clauses, IFile file) throws CoreException {
        List<String> lines = new ArrayList<>();
        for (Clause clause : clauses) {
            lines.add(JavaText.encodable(JmlComments.harmless(clause.jml()), file));
        }
        return lines;
    }

    private static RefactoringStatus refuse(String reason) {
        return RefactoringStatus.createFatalErrorStatus(reason);
    }
}
