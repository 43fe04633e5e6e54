package org.mortise.dsl;

import com.google.common.base.Suppliers;
import com.google.inject.Inject;
import com.google.inject.Provider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.diagnostics.AbstractDiagnostic;
import org.eclipse.xtext.diagnostics.Diagnostic;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.formatting2.regionaccess.TextRegionAccessBuilder;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.ExceptionAcceptor;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.mortise.dsl.errors.SyntaxErrors;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.dsl.validation.AliasFaults;
import org.mortise.dsl.validation.DefinitionCures;
import org.mortise.dsl.validation.DefinitionFaults;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FunctionCall;
import org.mortise.model.schema.QueryScript;
import org.mortise.model.typing.DerivedTypes;

/** Turns texts into linked resources, and their diagnostics into problems. */
final class Documents {
    @Inject
    private Provider<MortiseResource> resources;

    @Inject
    private Provider<IResourceValidator> validator;

    @Inject
    private Provider<IFormatter2> formatter;

    @Inject
    private MortiseGrammarAccess grammar;

    ParsedModel parse(List<SchemaText> texts, boolean validating, SqlReads sql) {
        List<MortiseResource> files = load(texts);
        // Names that a syntax error hides would be reported wherever they are used.
        List<Problem> syntaxErrors = collect(files, Documents::errorsOf);
        if (syntaxErrors.isEmpty()) {
            AliasFaults.report(namespaceOf(files));
            List<ModelException> untyped =
                    DerivedTypes.assign(namespaceOf(files).schemas());
            List<Problem> problems = collect(files, validating ? this::validate : Documents::link);
            return new ParsedModel(
                    texts,
                    namespaceOf(files),
                    validating ? withDefinitions(files, problems, untyped, sql) : problems,
                    null);
        }
        List<SchemaText> readable = files.stream()
                .map(file -> new SchemaText(file.origin(), file.readableText()))
                .toList();
        return new ParsedModel(texts, namespaceOf(files), syntaxErrors, Suppliers.memoize(() -> {
            List<MortiseResource> parts = load(readable);
            parts.forEach(part -> part.resolveLazyCrossReferences(CancelIndicator.NullImpl));
            DerivedTypes.assign(namespaceOf(parts).schemas());
            return namespaceOf(parts);
        }));
    }

    /** A column without a type makes false errors wherever it is used, and so does any error in the whole's checks. */
    private static List<Problem> withDefinitions(
            List<MortiseResource> files, List<Problem> problems, List<ModelException> untyped, SqlReads sql) {
        boolean sound = untyped.isEmpty() && problems.stream().noneMatch(Problem::isError);
        List<ModelException> faults =
                sound ? DefinitionFaults.of(namespaceOf(files).schemas(), sql) : untyped;
        var cures = new DefinitionCures(namespaceOf(files));
        return faults.isEmpty()
                ? problems
                : collect(
                        files,
                        file -> Stream.concat(
                                problems.stream()
                                        .filter(problem -> problem.file().equals(file.origin())),
                                faults.stream()
                                        .filter(fault -> fault.element().eResource() == file)
                                        .limit(MortiseResource.MAX_ERRORS)
                                        .map(fault -> fault.sqlOffset().isPresent()
                                                ? file.problemOf(fault)
                                                : file.problemAt(
                                                        fault.element(), fault.getMessage(), cures.of(fault)))));
    }

    List<Problem> syntaxErrors(SchemaText file) {
        INode root = new NodeModelBuilder().newRootNode(file.text());
        return new SyntaxErrors(grammar, root)
                .find(grammar.getSchemaRule(), MortiseResource.MAX_ERRORS).stream()
                        .map(AbstractDiagnostic.class::cast)
                        .map(error -> MortiseResource.problemIn(
                                file.fileName(),
                                root,
                                Problem.Severity.ERROR,
                                error.getOffset(),
                                error.getLength(),
                                error.getMessage(),
                                Fix.ofData(error.getData())))
                        .sorted(Comparator.comparingInt(Problem::offset))
                        .toList();
    }

    private static Namespace namespaceOf(List<MortiseResource> files) {
        return files.isEmpty() ? new Namespace(List.of()) : files.getFirst().namespace();
    }

    private List<MortiseResource> load(List<SchemaText> texts) {
        ResourceSet project = new ResourceSetImpl();
        List<MortiseResource> files = new ArrayList<>();
        for (SchemaText text : texts) {
            files.add(load(project, grammar.getSchemaRule(), text.fileName(), text.text()));
        }
        Namespace namespace = MortiseResource.namespaceOf(files);
        files.forEach(file -> file.setNamespace(namespace));
        return files;
    }

    /** The queries get a resource set of their own, so the model holds no trace of them. */
    ParsedQueries parseQueries(ParsedModel model, String origin, String text, List<String> homes) {
        MortiseResource script = load(new ResourceSetImpl(), grammar.getQueryScriptRule(), origin, text);
        script.setNamespace(model.namespace());
        script.setHomes(homes);
        List<Problem> problems =
                collect(List.of(script), script.getErrors().isEmpty() ? Documents::linkQueries : Documents::errorsOf);
        if (!problems.isEmpty()) {
            return new ParsedQueries(List.of(), problems);
        }
        return new ParsedQueries(List.copyOf(((QueryScript) script.getContents().getFirst()).getQueries()), problems);
    }

    EObject parsePart(Function<MortiseGrammarAccess, ParserRule> rule, String text) {
        MortiseResource part = load(new ResourceSetImpl(), rule.apply(grammar), "", text);
        if (!part.getErrors().isEmpty() || part.getContents().isEmpty()) {
            throw new MortiseException(
                    errorsOf(part).map(Problem::message).findFirst().orElse("there is no text"));
        }
        return part.getContents().removeFirst();
    }

    List<TextEdit> format(String text) {
        MortiseResource file = load(new ResourceSetImpl(), grammar.getSchemaRule(), "", text);
        if (file.getParseResult().hasSyntaxErrors()) {
            return List.of();
        }
        ITextRegionAccess regions =
                new TextRegionAccessBuilder().forNodeModel(file).create();
        FormatterRequest request =
                new FormatterRequest().setTextRegionAccess(regions).setExceptionHandler(ExceptionAcceptor.THROWING);
        return formatter.get().format(request).stream()
                .map(change -> new TextEdit(change.getOffset(), change.getLength(), change.getReplacementText()))
                .toList();
    }

    private MortiseResource load(ResourceSet set, ParserRule rule, String origin, String text) {
        MortiseResource resource = resources.get();
        resource.setURI(URI.createURI("mortise:/" + set.getResources().size() + ".schema"));
        resource.setOrigin(origin);
        resource.setEntryPoint(rule);
        set.getResources().add(resource);
        try {
            resource.load(new LazyStringInputStream(text, StandardCharsets.UTF_8.name()), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resource;
    }

    private static List<Problem> collect(
            List<MortiseResource> files, Function<MortiseResource, Stream<Problem>> check) {
        return files.stream()
                .flatMap(file -> check.apply(file).sorted(Comparator.comparingInt(Problem::offset)))
                .toList();
    }

    private static Stream<Problem> errorsOf(MortiseResource file) {
        return file.getErrors().stream()
                .map(Diagnostic.class::cast)
                .map(error -> file.problemAt(
                        Problem.Severity.ERROR,
                        error.getOffset(),
                        error.getLength(),
                        error.getMessage(),
                        error instanceof AbstractDiagnostic known ? Fix.ofData(known.getData()) : List.of()));
    }

    private static Stream<Problem> link(MortiseResource file) {
        file.resolveLazyCrossReferences(CancelIndicator.NullImpl);
        return errorsOf(file);
    }

    private static Stream<Problem> linkQueries(MortiseResource script) {
        return Stream.concat(
                link(script),
                EcoreUtil2.getAllContentsOfType(script.getContents().getFirst(), FunctionCall.class).stream()
                        .filter(call -> hidesColumn(call, script.namespace()))
                        .map(call -> script.problemAt(
                                call,
                                call.getFunction() + " is both a function and a column; write " + call.getFunction()
                                        + "() or " + Spelling.name(call.getFunction()))));
    }

    /** A call without brackets, such as current_date, could be meant as the column of that name. */
    private static boolean hidesColumn(FunctionCall call, Namespace namespace) {
        return namespace.named(null, Column.class, call.getFunction()).findAny().isPresent()
                && !NodeModelUtils.getTokenText(NodeModelUtils.getNode(call)).contains("(");
    }

    private Stream<Problem> validate(MortiseResource file) {
        return validator.get().validate(file, CheckMode.ALL, CancelIndicator.NullImpl).stream()
                .map(issue -> file.problemAt(
                        issue.getSeverity() == Severity.ERROR ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                        issue.getOffset(),
                        issue.getLength(),
                        issue.getMessage(),
                        Fix.ofData(issue.getData())));
    }
}
