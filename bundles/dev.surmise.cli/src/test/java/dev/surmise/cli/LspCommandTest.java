package dev.surmise.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Talks to the command in a process of its own, as an editor does. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LspCommandTest {
    private static final String LAMP = """
            /* A lamp
               for 2 € 💡 */ automaton Lamp {
              inputs press
              outputs off
              clocks c

              initial location Dark { press? reset c -> Lit }
              location Lit { off! when c >= 5s -> Dark }
            }
            """.replace("\n", "\r\n");
    private static final Position LIT = new Position(6, 45);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
    private final Process process = start();
    private final Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
            new Editor(), process.getInputStream(), process.getOutputStream(), threads, it -> it);
    private final Future<Void> listening = launcher.startListening();
    private final TextDocumentService documents = launcher.getRemoteProxy().getTextDocumentService();
    private int opened;

    LspCommandTest() throws IOException {}

    @BeforeAll
    void initialize() {
        TextDocumentClientCapabilities can = new TextDocumentClientCapabilities();
        can.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities(null, can, null));
        assertEquals(
                "Surmise",
                launcher.getRemoteProxy()
                        .initialize(params)
                        .join()
                        .getServerInfo()
                        .getName());
    }

    @AfterAll
    void endsInOrder() throws InterruptedException {
        try {
            launcher.getRemoteProxy().shutdown().join();
            launcher.getRemoteProxy().exit();
            assertTrue(process.waitFor(1, TimeUnit.MINUTES));
            assertEquals(0, process.exitValue());
        } finally {
            process.destroyForcibly();
            listening.cancel(true);
            threads.shutdownNow();
        }
    }

    @Test
    void endsWhenTheEditorGoesAway() throws IOException, InterruptedException {
        Process orphan = start();
        orphan.getOutputStream().close();
        assertEquals(1, orphan.waitFor());
    }

    @Test
    void checksOutlinesAndColoursARegexBlock() throws InterruptedException {
        TextDocumentIdentifier id = open("regex R = /a/ {\n  accepts \"a\", \"b\"\n}");
        assertEquals(
                new Range(new Position(1, 15), new Position(1, 18)),
                diagnostics(id).get(0).getRange());
        assertEquals(
                "/a/",
                documents
                        .documentSymbol(new DocumentSymbolParams(id))
                        .join()
                        .get(0)
                        .getRight()
                        .getDetail());
        assertEquals(
                List.of(0, 10, 3),
                documents
                        .semanticTokensFull(new SemanticTokensParams(id))
                        .join()
                        .getData()
                        .subList(5, 8));
    }

    @Test
    void reportsAProblemUntilItsQuickFixIsApplied() throws InterruptedException {
        String text = LAMP.replace("-> Lit", "-> Litt");
        TextDocumentIdentifier id = open(text);
        Diagnostic problem = diagnostics(id).get(0);
        assertEquals("unknown-name", problem.getCode().getLeft());
        assertEquals(new Range(new Position(6, 44), new Position(6, 48)), problem.getRange());

        CodeAction fix = documents
                .codeAction(new CodeActionParams(id, problem.getRange(), new CodeActionContext(List.of(problem))))
                .join()
                .get(0)
                .getRight();
        assertEquals(
                List.of(new TextEdit(problem.getRange(), "Lit")),
                fix.getEdit().getChanges().get(id.getUri()));
        documents.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(id.getUri(), 2),
                List.of(new TextDocumentContentChangeEvent(LAMP))));
        assertEquals(List.of(), diagnostics(id));
    }

    @Test
    void completesNamesAndSnippets() {
        List<CompletionItem> items = documents
                .completion(new CompletionParams(open(LAMP), new Position(7, 17)))
                .join()
                .getRight()
                .getItems();
        assertEquals(
                List.of("press?", "off!", "when", "edge", "timed edge", "silent time-out"),
                items.stream().map(CompletionItem::getLabel).toList());
        assertEquals(InsertTextFormat.Snippet, items.get(3).getInsertTextFormat());
    }

    @Test
    void findsItsWayAroundAFile() {
        TextDocumentIdentifier id = open(LAMP);
        assertEquals(
                List.of(new Location(id.getUri(), new Range(new Position(7, 11), new Position(7, 14)))),
                documents.definition(new DefinitionParams(id, LIT)).join().getLeft());
        assertEquals(
                1,
                documents
                        .references(new ReferenceParams(id, LIT, new ReferenceContext(false)))
                        .join()
                        .size());
        assertEquals(
                2,
                documents
                        .documentHighlight(new DocumentHighlightParams(id, LIT))
                        .join()
                        .size());
        assertTrue(documents
                .hover(new HoverParams(id, LIT))
                .join()
                .getContents()
                .getRight()
                .getValue()
                .startsWith("Location Lit"));
        assertEquals(
                null, documents.hover(new HoverParams(id, new Position(99, 99))).join());
        assertEquals(
                List.of("press", "off", "c", "Dark", "Lit"),
                documents.documentSymbol(new DocumentSymbolParams(id)).join().get(0).getRight().getChildren().stream()
                        .map(DocumentSymbol::getName)
                        .toList());
        assertEquals(
                List.of(new FoldingRange(0, 1), new FoldingRange(1, 8)),
                documents.foldingRange(new FoldingRangeRequestParams(id)).join());
    }

    @Test
    void renamesUnlessTheNameIsTaken() {
        TextDocumentIdentifier id = open(LAMP);
        assertEquals(
                List.of("\"Lit up\"", "\"Lit up\""),
                documents.rename(new RenameParams(id, LIT, "Lit up")).join().getChanges().values().stream()
                        .flatMap(List::stream)
                        .map(TextEdit::getNewText)
                        .toList());
        CompletableFuture<WorkspaceEdit> clash = documents.rename(new RenameParams(id, LIT, "Dark"));
        assertTrue(String.valueOf(
                        assertThrows(ExecutionException.class, clash::get).getMessage())
                .endsWith("The location 'Dark' already exists."));
    }

    @Test
    void formats() {
        assertEquals(
                List.of(new TextEdit(new Range(new Position(0, 9), new Position(0, 12)), " ")),
                documents
                        .formatting(new DocumentFormattingParams(open("automaton   A {}\n"), new FormattingOptions()))
                        .join());
    }

    @Test
    void coloursLineByLineAndCountsInUtf16() {
        assertEquals(
                List.of(0, 0, 9, 5, 0, 1, 0, 16, 5, 0, 0, 17, 9, 0, 0),
                documents
                        .semanticTokensFull(new SemanticTokensParams(open(LAMP)))
                        .join()
                        .getData()
                        .subList(0, 15));
    }

    private static Process start() throws IOException {
        return new ProcessBuilder(Terminal.inJvm(List.of(), "lsp", "--stdio"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private TextDocumentIdentifier open(String text) {
        String uri = "untitled:" + opened++ + ".surmise";
        documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "surmise", 1, text)));
        return new TextDocumentIdentifier(uri);
    }

    private List<Diagnostic> diagnostics(TextDocumentIdentifier id) throws InterruptedException {
        PublishDiagnosticsParams next = published.take();
        return next.getUri().equals(id.getUri()) ? next.getDiagnostics() : diagnostics(id);
    }

    private final class Editor implements LanguageClient {
        @Override
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
            published.add(diagnostics);
        }

        @Override
        public void telemetryEvent(Object event) {}

        @Override
        public void showMessage(MessageParams message) {}

        @Override
        public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
            return new CompletableFuture<>();
        }

        @Override
        public void logMessage(MessageParams message) {}
    }
}
