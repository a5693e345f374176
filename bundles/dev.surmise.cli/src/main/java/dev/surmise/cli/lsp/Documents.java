package dev.surmise.cli.lsp;

import dev.surmise.lang.editing.Occurrence;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Keeps the texts that the editor has open, and answers each request from the text as it was when that came. */
final class Documents implements TextDocumentService {
    private final Map<String, OpenFile> open = new ConcurrentHashMap<>();
    private final Executor threads;
    private final Object checking = new Object();
    private volatile Consumer<PublishDiagnosticsParams> publisher = unused -> {};
    private volatile boolean templates;

    Documents(Executor threads) {
        this.threads = threads;
    }

    void connect(LanguageClient client) {
        publisher = client::publishDiagnostics;
    }

    void offerTemplates(boolean offered) {
        templates = offered;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        update(new OpenFile(item.getUri(), item.getVersion(), item.getText()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier id = params.getTextDocument();
        params.getContentChanges()
                .forEach(change -> update(new OpenFile(id.getUri(), id.getVersion(), change.getText())));
    }

    @Override
    public synchronized void didClose(DidCloseTextDocumentParams params) {
        open.remove(params.getTextDocument().getUri());
        publisher.accept(new PublishDiagnosticsParams(params.getTextDocument().getUri(), List.of()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {}

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return answer(
                params.getTextDocument(),
                it -> Either.forRight(new CompletionList(true, it.complete(params.getPosition(), templates))));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return answer(params.getTextDocument(), it -> it.hover(params.getPosition()))
                .thenApply(it -> it.orElse(null));
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return answer(
                params.getTextDocument(),
                it -> it.symbols()
                        .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                        .toList());
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        return answer(params.getTextDocument(), OpenFile::folds);
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        return answer(params.getTextDocument(), it -> it.highlights(params.getPosition()));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return answer(
                params.getTextDocument(),
                it -> Either.forLeft(it.places(params.getPosition(), Occurrence::declaration)));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean all = params.getContext().isIncludeDeclaration();
        return answer(
                params.getTextDocument(), it -> it.places(params.getPosition(), place -> all || !place.declaration()));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return answer(params.getTextDocument(), it -> it.rename(params.getPosition(), params.getNewName()));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        return answer(params.getTextDocument(), OpenFile::format);
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return answer(
                params.getTextDocument(),
                it -> it.actions(params.getRange())
                        .map(Either::<Command, CodeAction>forRight)
                        .toList());
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return answer(params.getTextDocument(), OpenFile::tokens);
    }

    /** Checks one text at a time, and passes over those that newer ones have replaced meanwhile. */
    private void update(OpenFile file) {
        open.put(file.uri, file);
        threads.execute(() -> {
            synchronized (checking) {
                publish(file, file.diagnostics(() -> isStale(file)));
            }
        });
    }

    private synchronized void publish(OpenFile file, PublishDiagnosticsParams diagnostics) {
        if (!isStale(file)) {
            publisher.accept(diagnostics);
        }
    }

    private boolean isStale(OpenFile file) {
        return !file.equals(open.get(file.uri));
    }

    private <T> CompletableFuture<T> answer(TextDocumentIdentifier id, Function<OpenFile, T> question) {
        OpenFile file = open.get(id.getUri());
        return file == null
                ? CompletableFuture.failedFuture(OpenFile.refusal(id.getUri() + " is not open."))
                : CompletableFuture.supplyAsync(() -> question.apply(file), threads);
    }
}
