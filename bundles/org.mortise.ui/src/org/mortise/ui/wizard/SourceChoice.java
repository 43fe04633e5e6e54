package org.mortise.ui.wizard;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.mortise.model.ServerUrl;
import org.mortise.model.UserCache;
import org.mortise.service.InitRequest;
import org.mortise.service.SchemaNames;
import org.mortise.service.databases.DatabaseOptions;
import org.mortise.service.inspect.SchemaProposal;
import org.mortise.ui.commands.NewSchemaHandler;
import org.mortise.ui.session.DesignerProject;

/** The wizard's first page: which files or database, and for a new schema, its name and project. */
final class SourceChoice extends WizardPage {
    private static final String[] ENCODINGS = {
        "UTF-8",
        "windows-1252",
        "ISO-8859-1",
        "ISO-8859-15",
        "windows-1250",
        "windows-1251",
        "UTF-16",
        "Shift_JIS",
        "GB18030"
    };

    private final Review review;
    private final Optional<DesignerProject> project;
    private Text source;
    private Combo encoding;
    private Button allText;
    private Optional<Suggested> name = Optional.empty();
    private Optional<Suggested> folder = Optional.empty();
    private Reading reading;
    private Optional<Question> answered = Optional.empty();

    /** All that the proposal depends on. */
    private record Question(Path projectFolder, InitRequest request) {}

    /** A field that follows the source until the user writes something else in it. */
    private static final class Suggested {
        private final Text field;
        private String suggestion = "";

        Suggested(Text field) {
            this.field = field;
        }

        void suggest(String text) {
            if (text().isEmpty() || text().equals(suggestion)) {
                suggestion = text;
                field.setText(text);
            }
        }

        String text() {
            return field.getText().strip();
        }
    }

    SourceChoice(Review review, Optional<DesignerProject> project) {
        super("source", "Choose a source", null);
        this.review = review;
        this.project = project;
        setDescription(
                "Mortise reads files or a database, and proposes tables, types, keys and joins. It changes no data.");
        setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 16).spacing(0, 16).applyTo(page);
        Composite form = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(5).spacing(10, 12).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(form);
        if (isOnServer()) {
            source = field(form, "&Source:", "A folder or file on the server, or the URL of a database", 3);
        } else {
            source = field(form, "&Source:", "A folder, a file, or the URL of a database", 1);
            browse(form, "F&older…", source, () -> chooseFolder("Folder of Data Files"));
            browse(form, "F&ile…", source, this::chooseFile);
        }
        UrlMenu.add(form, source);
        if (review.receiver().isEmpty()) {
            name = Optional.of(new Suggested(field(form, "Schema n&ame:", "", 1)));
            GridDataFactory.swtDefaults().span(3, 1).applyTo(new Label(form, SWT.NONE));
        }
        if (project.isEmpty()) {
            Text where = field(form, "&Project folder:", "Where the schema and its loaded data are kept", 1);
            folder = Optional.of(new Suggested(where));
            browse(form, "C&hoose…", where, () -> chooseFolder("Project Folder"));
            GridDataFactory.swtDefaults().span(2, 1).applyTo(new Label(form, SWT.NONE));
        }
        addOptions(form);
        reading = new Reading(page, this::validate);
        source.addModifyListener(_ -> suggest());
        setControl(page);
    }

    private Text field(Composite form, String label, String hint, int span) {
        new Label(form, SWT.NONE).setText(label);
        Text field = new Text(form, SWT.BORDER);
        field.setMessage(hint);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(300, SWT.DEFAULT)
                .span(span, 1)
                .applyTo(field);
        field.addModifyListener(_ -> edited());
        return field;
    }

    private void addOptions(Composite form) {
        new Label(form, SWT.NONE).setText("&Encoding:");
        encoding = new Combo(form, SWT.DROP_DOWN);
        encoding.setItems(ENCODINGS);
        encoding.select(0);
        encoding.addModifyListener(_ -> edited());
        GridDataFactory.swtDefaults().span(4, 1).applyTo(encoding);
        new Label(form, SWT.NONE);
        allText = new Button(form, SWT.CHECK);
        allText.setText("Keep every column as &text, exactly as written");
        allText.addListener(SWT.Selection, _ -> edited());
        GridDataFactory.swtDefaults().span(4, 1).applyTo(allText);
    }

    private static void browse(Composite form, String label, Text field, Supplier<Optional<String>> dialog) {
        Button button = new Button(form, SWT.PUSH);
        button.setText(label);
        GridDataFactory.fillDefaults().applyTo(button);
        button.addListener(SWT.Selection, _ -> dialog.get().ifPresent(field::setText));
    }

    private Optional<String> chooseFolder(String title) {
        DirectoryDialog dialog = new DirectoryDialog(getShell(), SWT.SHEET);
        dialog.setText(title);
        dialog.setFilterPath(base().toString());
        return Optional.ofNullable(dialog.open());
    }

    private Optional<String> chooseFile() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.SHEET);
        dialog.setText("Data File");
        dialog.setFilterPath(base().toString());
        return Optional.ofNullable(dialog.open());
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            source.setFocus();
        }
    }

    /** Fills in the source, for the user to confirm or change. */
    void offer(String path) {
        source.setText(path);
        source.selectAll();
    }

    private boolean isOnServer() {
        return project.filter(DesignerProject::isOnServer).isPresent();
    }

    private Path base() {
        return project.map(DesignerProject::folder).orElseGet(UserCache::home);
    }

    private Optional<Path> pathOf(String typed) {
        String path = typed.matches("~(/.*)?") ? UserCache.home() + typed.substring(1) : typed;
        try {
            return Optional.of(base().resolve(path).normalize()).filter(_ -> !typed.isEmpty());
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    private Optional<Path> sourcePath() {
        return pathOf(source.getText().strip()).filter(_ -> database().isEmpty());
    }

    Optional<ServerUrl> database() {
        return Optional.of(source.getText()).filter(ServerUrl::isOne).map(ServerUrl::parse);
    }

    private Optional<String> location() {
        return database()
                .map(ServerUrl::address)
                .or(() ->
                        sourcePath().map(path -> isOnServer() ? source.getText().strip() : path.toString()));
    }

    Optional<Path> projectFolder() {
        return project.map(DesignerProject::folder).or(() -> folder.flatMap(field -> pathOf(field.text())));
    }

    private void suggest() {
        encoding.setEnabled(database().isEmpty());
        database().map(SchemaNames::after).ifPresent(word -> {
            name.ifPresent(field -> field.suggest(word));
            folder.ifPresent(field -> field.suggest(base().resolve(word).toString()));
        });
        sourcePath().ifPresent(path -> {
            name.ifPresent(field -> field.suggest(SchemaNames.after(path)));
            folder.ifPresent(field -> field.suggest((Files.isRegularFile(path) ? path.getParent() : path).toString()));
        });
    }

    private void edited() {
        reading.reset();
        validate();
    }

    private void validate() {
        Optional<String> objection = location().flatMap(_ -> objection());
        setErrorMessage(objection.orElse(null));
        setPageComplete(location().isPresent() && objection.isEmpty() && !reading.isRunning());
    }

    private Optional<String> objection() {
        if (database().filter(url -> !url.otherSecrets().isEmpty()).isPresent()) {
            return Optional.of("A schema holds no secret. Take "
                    + database().orElseThrow().otherSecrets().getFirst() + " out of the URL.");
        }
        if (charset().isEmpty()) {
            return Optional.of("Choose an encoding, such as UTF-8 or windows-1252.");
        }
        if (projectFolder().isEmpty()) {
            return Optional.of("Choose a folder for the project.");
        }
        return name.flatMap(field -> NewSchemaHandler.objection(projectFolder().orElseThrow(), project, field.text()));
    }

    private Optional<Charset> charset() {
        try {
            return Optional.of(Charset.forName(encoding.getText().strip()));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private Question question(DatabaseOptions options) {
        return new Question(
                projectFolder().orElseThrow(),
                new InitRequest(
                        location().orElseThrow(),
                        Optional.empty(),
                        allText.getSelection(),
                        charset().orElseThrow(),
                        options));
    }

    void read(Runnable next) {
        read(DatabaseOptions.NONE, reading, next);
    }

    /** Reads the source unless that is done, so that going back and forth keeps the review. */
    void read(DatabaseOptions options, Reading progress, Runnable next) {
        Question question = question(options);
        Consumer<SchemaProposal> goOn = proposal -> {
            answered = Optional.of(question);
            review.begin(
                    question.projectFolder(),
                    name.map(field -> proposal.withName(field.text())).orElse(proposal),
                    options.password());
            next.run();
        };
        if (answered.equals(Optional.of(question))) {
            goOn.accept(review.proposal());
        } else {
            progress.start(
                    Review.in(
                            question.projectFolder(),
                            (service, call) -> review.receiver()
                                    .map(into -> service.propose(call, question.request(), into.draft(), into.schema()))
                                    .orElseGet(() -> service.propose(call, question.request()))),
                    goOn);
        }
    }
}
