package dev.surmise.cli.lsp;

import dev.surmise.core.Cancellation;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Serves the language to one editor. */
public final class Server implements LanguageServer {
    private static final int POLL_MILLISECONDS = 100;

    private final Documents documents;
    private volatile boolean exited;
    private volatile boolean shutDown;

    private Server(ExecutorService threads) {
        documents = new Documents(threads);
    }

    /** Runs until the editor says exit or goes away. As the protocol asks, the result is 0 only after a shutdown. */
    public static int serve(InputStream in, OutputStream out, Cancellation cancellation) throws InterruptedException {
        ExecutorService threads = Executors.newCachedThreadPool();
        Server server = new Server(threads);
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, threads, it -> it);
        server.documents.connect(launcher.getRemoteProxy());
        Future<Void> listening = launcher.startListening();
        while (!server.exited && !listening.isDone() && !cancellation.requested()) {
            Thread.sleep(POLL_MILLISECONDS);
        }
        threads.shutdownNow();
        return server.shutDown ? 0 : 1;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        documents.offerTemplates(Optional.ofNullable(params.getCapabilities())
                .map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getSnippetSupport)
                .orElse(false));
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(TextDocumentSyncKind.Full);
        can.setCompletionProvider(new CompletionOptions());
        can.setHoverProvider(true);
        can.setDocumentSymbolProvider(true);
        can.setFoldingRangeProvider(true);
        can.setDocumentHighlightProvider(true);
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setRenameProvider(true);
        can.setDocumentFormattingProvider(true);
        can.setCodeActionProvider(true);
        can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Tokens.legend(), true));
        return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("Surmise")));
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exited = true;
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // There is no trace, and the default would throw.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new Workspace();
    }

    /** There are no settings, and no file refers to another. */
    private static final class Workspace implements WorkspaceService {
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {}

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}
    }
}
