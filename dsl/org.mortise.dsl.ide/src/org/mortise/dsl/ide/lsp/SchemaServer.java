package org.mortise.dsl.ide.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaFiles;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.model.Cancellation;

/** Serves the language to an editor through the Language Server Protocol. */
public final class SchemaServer implements LanguageServer {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final ThreadFactory THREADS =
            Thread.ofPlatform().daemon().name("mortise-lsp-", 0).factory();

    private final ExecutorService checker = Executors.newSingleThreadExecutor(THREADS);
    private final ExecutorService workers = Executors.newCachedThreadPool(THREADS);
    private final Projects projects;
    private final DocumentService documents;
    private final Path folder;

    private volatile LanguageClient editor;
    private volatile boolean shutDown;
    private volatile boolean ended;
    private boolean canWatch;

    private SchemaServer(Path folder, Function<List<SchemaText>, ParsedModel> validation) {
        projects = new Projects(checker, report -> this.editor.publishDiagnostics(report), validation);
        documents = new DocumentService(projects, workers);
        this.folder = folder;
    }

    /**
     * Serves until the editor says exit or closes the input, or until the work is cancelled.
     *
     * @param folder the project to check at the start if the editor names no folder
     * @param validation parses and validates a project
     * @return whether the editor asked for a shutdown first, as the protocol has it
     */
    public static boolean serve(
            Path folder,
            InputStream input,
            OutputStream output,
            Cancellation cancellation,
            Function<List<SchemaText>, ParsedModel> validation) {
        SchemaServer server = new SchemaServer(folder, validation);
        ExecutorService reader = Executors.newSingleThreadExecutor(THREADS);
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, input, output, reader, null);
        server.editor = launcher.getRemoteProxy();
        Future<Void> listening = launcher.startListening();
        while (!listening.isDone() && !server.ended && !cancellation.requested()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        reader.shutdownNow();
        // Requests that have come are still answered.
        server.checker.close();
        server.workers.close();
        return server.shutDown;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        Optional<ClientCapabilities> client = Optional.ofNullable(params.getCapabilities());
        canWatch = client.map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        documents.allowSnippets(client.map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getSnippetSupport)
                .orElse(false));
        List<Path> folders = Stream.ofNullable(params.getWorkspaceFolders())
                .flatMap(List::stream)
                .flatMap(each -> Address.pathOf(each.getUri()).stream())
                .toList();
        (folders.isEmpty() ? List.of(folder) : folders).forEach(each -> projects.at(Address.in(each, "")));
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("Mortise")));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        SemanticTokensLegend legend = new SemanticTokensLegend(
                Arrays.stream(Role.values()).map(role -> Kinds.of(role).token()).toList(),
                List.of(SemanticTokenModifiers.Declaration));
        ServerCapabilities offered = new ServerCapabilities();
        offered.setTextDocumentSync(sync);
        offered.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(legend, true, true));
        offered.setCompletionProvider(new CompletionOptions(false, List.of(".", "(", "\"")));
        offered.setHoverProvider(true);
        offered.setDefinitionProvider(true);
        offered.setReferencesProvider(true);
        offered.setDocumentHighlightProvider(true);
        offered.setRenameProvider(new RenameOptions(true));
        offered.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        offered.setDocumentFormattingProvider(true);
        offered.setFoldingRangeProvider(true);
        offered.setDocumentSymbolProvider(true);
        return offered;
    }

    @Override
    public void initialized(InitializedParams params) {
        if (canWatch) {
            var files = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft("**/*" + SchemaFiles.EXTENSION))));
            editor.registerCapability(new RegistrationParams(
                    List.of(new Registration("schema-files", "workspace/didChangeWatchedFiles", files))));
        }
        projects.checkAll();
        workers.execute(Completion::warmUp);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // There is nothing to trace.
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended = true;
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceService() {
            @Override
            public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
                projects.checkAll();
            }

            @Override
            public void didChangeConfiguration(DidChangeConfigurationParams params) {
                // There are no settings.
            }
        };
    }
}
