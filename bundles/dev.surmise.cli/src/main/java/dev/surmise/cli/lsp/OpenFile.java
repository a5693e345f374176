package dev.surmise.cli.lsp;

import dev.surmise.core.BadInputException;
import dev.surmise.core.Cancellation;
import dev.surmise.core.Problem;
import dev.surmise.core.text.Lines;
import dev.surmise.lang.editing.Colouring;
import dev.surmise.lang.editing.Edit;
import dev.surmise.lang.editing.Fix;
import dev.surmise.lang.editing.Occurrence;
import dev.surmise.lang.editing.Proposal;
import dev.surmise.lang.editing.Span;
import dev.surmise.lang.editing.SpecText;
import dev.surmise.lang.editing.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** One version of a text, in the protocol's terms. */
final class OpenFile {
    /** A request can cover the whole file, and each problem's fixes take a pass over it. */
    private static final int MOST_FIXED_PROBLEMS = 50;

    final String uri;
    private final int version;
    private final String text;
    private final SpecText spec;
    private final Lines lines;

    OpenFile(String uri, int version, String text) {
        this.uri = uri;
        this.version = version;
        this.text = text;
        spec = SpecText.of(text);
        lines = new Lines(text);
    }

    static ResponseErrorException refusal(String message) {
        return new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }

    PublishDiagnosticsParams diagnostics(Cancellation cancellation) {
        return new PublishDiagnosticsParams(
                uri, spec.problems(cancellation).stream().map(this::diagnostic).toList(), version);
    }

    List<CompletionItem> complete(Position position, boolean templates) {
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : spec.complete(offset(position))) {
            boolean template = proposal.kind() == Proposal.Kind.TEMPLATE;
            if (templates || !template) {
                CompletionItem item = new CompletionItem(proposal.label());
                item.setDetail(proposal.detail());
                item.setKind(
                        switch (proposal.kind()) {
                            case KEYWORD -> CompletionItemKind.Keyword;
                            case NAME -> CompletionItemKind.Reference;
                            case TEMPLATE -> CompletionItemKind.Snippet;
                        });
                item.setInsertTextFormat(template ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
                item.setTextEdit(Either.forLeft(new TextEdit(range(proposal.replaced()), proposal.snippet())));
                item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
                items.add(item);
            }
        }
        return items;
    }

    Optional<Hover> hover(Position position) {
        return spec.hover(offset(position)).map(it -> new Hover(new MarkupContent(MarkupKind.PLAINTEXT, it)));
    }

    Stream<DocumentSymbol> symbols() {
        return spec.outline().stream().map(this::symbol);
    }

    List<FoldingRange> folds() {
        return spec.folds().stream()
                .map(it -> new FoldingRange(lines.lineOf(it.offset()), lines.lineOf(it.end())))
                .toList();
    }

    List<DocumentHighlight> highlights(Position position) {
        return spec.occurrences(offset(position)).stream()
                .map(it -> new DocumentHighlight(
                        range(it.span()), it.declaration() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                .toList();
    }

    List<Location> places(Position position, Predicate<Occurrence> wanted) {
        return spec.occurrences(offset(position)).stream()
                .filter(wanted)
                .map(it -> new Location(uri, range(it.span())))
                .toList();
    }

    WorkspaceEdit rename(Position position, String name) {
        try {
            return change(spec.rename(offset(position), name));
        } catch (BadInputException e) {
            throw refusal(e.problems().get(0).message());
        }
    }

    List<TextEdit> format() {
        try {
            return edits(spec.format());
        } catch (BadInputException e) {
            // Editors format on each save, and the syntax error is underlined already.
            return List.of();
        }
    }

    Stream<CodeAction> actions(Range selection) {
        int start = offset(selection.getStart());
        int end = offset(selection.getEnd());
        return spec.problems(Cancellation.NEVER).stream()
                .filter(it -> span(it).offset() <= end && start <= span(it).end())
                .limit(MOST_FIXED_PROBLEMS)
                .flatMap(problem -> spec.fixes(problem).stream().map(fix -> action(problem, fix)));
    }

    SemanticTokens tokens() {
        return Tokens.of(Colouring.of(text), lines);
    }

    private CodeAction action(Problem problem, Fix fix) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(diagnostic(problem)));
        action.setEdit(change(fix.edits()));
        return action;
    }

    private Diagnostic diagnostic(Problem problem) {
        DiagnosticSeverity severity =
                problem.severity() == Problem.Severity.ERROR ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
        return new Diagnostic(range(span(problem)), problem.message(), severity, "surmise", problem.code());
    }

    private DocumentSymbol symbol(Symbol symbol) {
        SymbolKind kind = switch (symbol.kind()) {
            case AUTOMATON -> SymbolKind.Class;
            case REGEX -> SymbolKind.Constant;
            case GRAMMAR -> SymbolKind.Namespace;
            case RULE -> SymbolKind.Function;
            case EXAMPLE -> SymbolKind.String;
            case SYSTEM -> SymbolKind.Module;
            case INPUT -> SymbolKind.Method;
            case OUTPUT -> SymbolKind.Event;
            case CLOCK -> SymbolKind.Variable;
            case LOCATION -> SymbolKind.EnumMember;
            case EDGE -> SymbolKind.Operator;
            case SCENARIO -> SymbolKind.Function;
        };
        // The protocol forbids a blank name.
        String name = symbol.name().isBlank() ? '"' + symbol.name() + '"' : symbol.name();
        return new DocumentSymbol(
                name,
                kind,
                range(symbol.whole()),
                range(symbol.nameSpan()),
                symbol.detail(),
                symbol.children().stream().map(this::symbol).toList());
    }

    private WorkspaceEdit change(List<Edit> edits) {
        return new WorkspaceEdit(Map.of(uri, edits(edits)));
    }

    private List<TextEdit> edits(List<Edit> edits) {
        return edits.stream()
                .map(it -> new TextEdit(range(it.span()), it.text()))
                .toList();
    }

    private static Span span(Problem problem) {
        return problem.range().map(it -> new Span(it.offset(), it.length())).orElse(new Span(0, 0));
    }

    private Range range(Span span) {
        return new Range(position(span.offset()), position(span.end()));
    }

    private Position position(int offset) {
        int line = lines.lineOf(offset);
        return new Position(line, offset - lines.startOf(line));
    }

    /** A place past the end of a line means its end. */
    private int offset(Position position) {
        int start = lines.startOf(position.getLine());
        return start + Math.min(position.getCharacter(), lines.endOf(position.getLine()) - start);
    }
}
