package dev.surmise.ui.editor.links;

import dev.surmise.lang.editing.MachineSketch;
import dev.surmise.lang.editing.RegexSketch;
import dev.surmise.lang.editing.Sketch;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.ui.Failures;
import dev.surmise.ui.editor.text.Background;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.commands.NotHandledException;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.texteditor.ITextEditor;

/** The links above each automaton, state machine, scenario and regex. */
public final class CommandLinks extends AbstractCodeMiningProvider {
    @Override
    public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
            ITextViewer viewer, IProgressMonitor monitor) {
        IDocument document = viewer.getDocument();
        String text = document == null ? "" : document.get();
        return CompletableFuture.supplyAsync(() -> {
            try {
                return links(text);
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private List<Link> links(String text) throws BadLocationException {
        List<Link> links = new ArrayList<>();
        for (Sketch sketch : SpecText.of(text).automata()) {
            Position above = lineStart(text, sketch.whole());
            Map<String, String> automaton = Map.of("automaton", sketch.name());
            links.add(new Link(above, "Learn", "dev.surmise.ui.learn", automaton));
            links.add(new Link(above, "Check", "dev.surmise.ui.check", automaton));
            links.add(new Link(above, "Diagram", "dev.surmise.ui.showDiagram", automaton));
            for (Sketch.PlacedScenario placed : sketch.scenarios()) {
                Position line = lineStart(text, placed.whole());
                Map<String, String> scenario = Map.of(
                        "automaton",
                        sketch.name(),
                        "scenario",
                        placed.scenario().name());
                links.add(new Link(line, "Step through", "dev.surmise.ui.stepScenario", scenario));
                links.add(new Link(line, "Debug", "dev.surmise.ui.debugScenario", scenario));
            }
        }
        for (MachineSketch sketch : SpecText.of(text).machines()) {
            links.add(new Link(
                    lineStart(text, sketch.whole()),
                    "Diagram",
                    "dev.surmise.ui.showDiagram",
                    Map.of("automaton", sketch.named().name())));
        }
        for (RegexSketch sketch : SpecText.of(text).regexes()) {
            Position above = lineStart(text, sketch.whole());
            Map<String, String> regex = Map.of("regex", sketch.block().name());
            links.add(new Link(above, "Repair", "dev.surmise.ui.repairBlock", regex));
            links.add(new Link(above, "Diagram", "dev.surmise.ui.showDiagram", regex));
        }
        links.sort(Comparator.comparingInt(link -> link.getPosition().getOffset()));
        return links;
    }

    /** The first character that is not blank in the span's first line, which Eclipse aligns links with. */
    private static Position lineStart(String text, Span span) {
        int start = text.lastIndexOf('\n', span.offset() - 1) + 1;
        while (start < span.offset() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return new Position(start, 1);
    }

    private void run(String label, String id, Map<String, String> parameters) {
        ITextEditor editor = getAdapter(ITextEditor.class);
        IWorkbenchPartSite site = editor.getSite();
        site.getPage().activate(editor);
        Command command = site.getService(ICommandService.class).getCommand(id);
        try {
            site.getService(IHandlerService.class)
                    .executeCommand(ParameterizedCommand.generateCommand(command, parameters), null);
        } catch (NotHandledException | NotEnabledException e) {
            Background.tell(editor, "\"" + label + "\" is not available for this file. Is it in a project?");
        } catch (CommandException e) {
            Failures.unexpected("\"" + label + "\" failed.", e);
        }
    }

    private final class Link extends LineHeaderCodeMining {
        Link(Position position, String label, String command, Map<String, String> parameters)
                throws BadLocationException {
            super(position, CommandLinks.this, click -> run(label, command, parameters));
            setLabel(label);
        }
    }
}
