package dev.surmise.ui.regex;

import dev.surmise.core.BadInputException;
import dev.surmise.lang.RegexBlock;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.regex.ExampleSet;
import dev.surmise.regex.Regex;
import dev.surmise.ui.Failures;
import dev.surmise.ui.SpecEditors;
import dev.surmise.ui.TextEdits;
import dev.surmise.ui.regex.dialog.RepairDialog;
import dev.surmise.ui.regex.request.Judge;
import dev.surmise.ui.regex.request.RepairRequest;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;

/** Opens the repair dialog on a regex block: the one that is named, or else the one at the caret or the only one. */
public final class RepairBlockHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Optional<String> name = Optional.ofNullable(event.getParameter("regex"));
        SpecEditors.of(HandlerUtil.getActiveEditor(event))
                .ifPresent(editor -> SpecEditors.file(editor)
                        .ifPresent(file -> RepairDialog.open(
                                editor.getSite().getShell(), file, () -> request(editor, file, name))));
        return null;
    }

    private static RepairRequest request(ITextEditor editor, IFile file, Optional<String> name) throws CoreException {
        IDocument document = SpecEditors.document(editor);
        SpecText spec = parse(document, file);
        RegexBlock block = spec.regexes().stream()
                .filter(it -> name.map(it.block().name()::equals)
                        .orElse(spec.regexes().size() == 1 || it.whole().touches(SpecEditors.caret(editor))))
                .findFirst()
                .orElseThrow(() -> Failures.refusal("Put the caret in a regex block."))
                .block();
        Regex regex = block.regex()
                .orElseThrow(() -> Failures.refusal(
                        block.name() + " has no pattern yet. Write a rough one, or let 'surmise repair' build one."));
        ExampleSet examples = new ExampleSet(block.mode());
        block.examples().forEach(example -> examples.add(example, block.name()));
        return new RepairRequest(
                regex,
                judge(block),
                examples.verdicts(),
                examples.expectations(),
                pattern -> edit(document, file, block, pattern));
    }

    private static SpecText parse(IDocument document, IFile file) throws CoreException {
        SpecText spec = SpecText.of(document.get());
        if (!spec.errors().isEmpty()) {
            throw Failures.refusal(Failures.describe(file, spec.errors().get(0)));
        }
        return spec;
    }

    private static Judge judge(RegexBlock block) {
        return block.oracle()
                .<Judge>map(Judge.External::new)
                .or(() -> block.like().map(pattern -> new Judge.OtherRegex(new Regex(pattern, block.mode()))))
                .orElseGet(Judge.Nobody::new);
    }

    private static TextEdit edit(IDocument document, IFile file, RegexBlock block, String pattern)
            throws CoreException {
        SpecText spec = parse(document, file);
        if (spec.regexes().stream()
                .map(it -> it.block())
                .noneMatch(now -> now.name().equals(block.name()) && now.regex().equals(block.regex()))) {
            throw RepairRequest.outdated(file.getName());
        }
        try {
            return TextEdits.of(spec.replacePattern(block.name(), pattern));
        } catch (BadInputException e) {
            throw Failures.refusal(e.getMessage());
        }
    }
}
