package org.mortise.ui.wizard;

import java.nio.file.Path;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.mortise.dsl.SchemaFiles;
import org.mortise.model.UserCache;
import org.mortise.ui.commands.OpenProjectHandler;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.ViewingPage;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.Projects;

/** What a start without a schema shows: the example, the wizard, and a way to a project. It gives way to a schema. */
public final class WelcomePage extends ViewingPage {
    private static final String ID = "org.mortise.ui.welcome";
    private static final String EXAMPLE_FOLDER = "mortise-demo";
    private static final int CARD_WIDTH = 175;

    private ResourceManager resources;
    private Button example;
    private Banner banner;
    private Background work;

    /** Opens the page if there is no project, or it has no schema file. */
    public static void offer() {
        Projects.current()
                .ifPresentOrElse(
                        project -> project.whenSettled(() -> {
                            if (project.latestParse()
                                    .filter(parse -> parse.texts().isEmpty())
                                    .isPresent()) {
                                open();
                            }
                        }),
                        WelcomePage::open);
    }

    static void open() {
        try {
            Editors.page().openEditor(WelcomeInput.INSTANCE, ID);
        } catch (PartInitException failure) {
            ILog.get().error("cannot open the welcome page", failure);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        resources = new LocalResourceManager(JFaceResources.getResources(), scroller);
        Composite page = Palette.paint(new Composite(scroller, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults().margins(20, 16).applyTo(page);
        Composite middle = Palette.paint(new Composite(page, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults().spacing(0, 8).applyTo(middle);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, true)
                .applyTo(middle);
        centred(middle, Palette.TEXT).setImage(Icons.MORTISE.image());
        Label title = centred(middle, Palette.TEXT);
        title.setText("Welcome to Mortise");
        title.setFont(resources.create(
                FontDescriptor.createFrom(title.getFont()).withStyle(SWT.BOLD).increaseHeight(9)));
        centred(middle, Palette.MUTED)
                .setText("Turn files into a joined model, and ask questions without writing joins.");
        addCards(middle);
        banner = new Banner(middle);
        ((GridData) banner.control().getLayoutData()).widthHint = CARD_WIDTH;
        work = new Background(page, "Making the example");
        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
        closeWhenASchemaOpens(page);
    }

    private static Label centred(Composite parent, Palette colour) {
        Label label = Palette.paint(new Label(parent, SWT.CENTER), colour, Palette.BACKGROUND);
        GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(label);
        return label;
    }

    private void addCards(Composite parent) {
        Composite cards = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .equalWidth(true)
                .margins(0, 14)
                .spacing(16, 0)
                .applyTo(cards);
        example = card(
                cards,
                Icons.DIAGRAM,
                "Try the example",
                "A company's orders, returns and stock in 12 tables, ready to explore in seconds."
                        + " It is kept in a folder called " + EXAMPLE_FOLDER + ".");
        wire(example, "Open the E&xample", this::makeExample);
        example.setToolTipText(exampleFolder().toString());
        Button wizard = card(
                cards,
                Icons.WIZARD,
                "Start from your data",
                "Point at a folder of files, or at a database."
                        + " Mortise proposes tables, types, keys and joins, and shows its evidence.");
        wire(wizard, "Schema &Wizard…", SchemaWizard::open);
        Runnable stopFollowing = Projects.followMayCreateSchemas(wizard::setEnabled);
        wizard.addListener(SWT.Dispose, _ -> stopFollowing.run());
        wire(
                card(
                        cards,
                        Icons.FOLDER,
                        "Go on with a project",
                        "Open a folder of .schema files, whether you made it here,"
                                + " on the command line or by cloning it."),
                "&Open Project…",
                () -> OpenProjectHandler.choose("Open Project"));
        wire(
                card(
                        cards,
                        Icons.SERVER,
                        "Join your team",
                        "Work on the schemas that a Mortise server shares with you, each in a draft of your own."),
                "&Connect to Server…",
                () -> Editors.execute("org.mortise.ui.team.connect"));
    }

    private Button card(Composite parent, Icons icon, String heading, String words) {
        Composite card = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.SURFACE);
        GridLayoutFactory.fillDefaults().margins(18, 16).spacing(0, 10).applyTo(card);
        GridDataFactory.fillDefaults().applyTo(card);
        card.addPaintListener(event -> {
            event.gc.setForeground(Palette.BORDER.color());
            event.gc.drawRectangle(0, 0, card.getSize().x - 1, card.getSize().y - 1);
        });
        Palette.paint(new Label(card, SWT.NONE), Palette.TEXT, Palette.SURFACE)
                .setImage(resources.create(ImageDescriptor.createFromImageDataProvider(
                        zoom -> icon.descriptor().getImageData(2 * zoom))));
        Label title = Palette.paint(new Label(card, SWT.NONE), Palette.TEXT, Palette.SURFACE);
        title.setText(heading);
        title.setFont(resources.create(
                FontDescriptor.createFrom(title.getFont()).withStyle(SWT.BOLD).increaseHeight(2)));
        Label text = Palette.paint(new Label(card, SWT.WRAP), Palette.MUTED, Palette.SURFACE);
        text.setText(words);
        GridDataFactory.fillDefaults()
                .hint(CARD_WIDTH, SWT.DEFAULT)
                .grab(false, true)
                .applyTo(text);
        return new Button(card, SWT.PUSH);
    }

    private static void wire(Button button, String label, Runnable action) {
        button.setText(label);
        button.addListener(SWT.Selection, _ -> action.run());
        GridDataFactory.fillDefaults().applyTo(button);
    }

    /** Never inside a project that has schemas of its own. */
    private static Path exampleFolder() {
        return Projects.current()
                .filter(project -> !project.isOnServer()
                        && project.latestParse()
                                .filter(parse -> parse.texts().isEmpty())
                                .isPresent())
                .map(DesignerProject::folder)
                .orElseGet(UserCache::home)
                .resolve(EXAMPLE_FOLDER);
    }

    private void makeExample() {
        Path folder = exampleFolder();
        record Made(String schema, boolean needsLoad) {}
        example.setEnabled(false);
        tell(Banner.Tone.INFO, "Writing the example into " + folder + "…");
        work.run(
                Review.in(
                        folder,
                        (service, call) -> new Made(
                                service.createExample(call).schemaName(),
                                service.jobs(call, 1).isEmpty())),
                made -> {
                    example.setEnabled(true);
                    banner.hide();
                    Arrival.show(folder, made.schema() + SchemaFiles.EXTENSION, made.schema(), made.needsLoad());
                },
                failure -> {
                    example.setEnabled(true);
                    tell(Banner.Tone.ERROR, Wording.sentence(failure));
                });
    }

    private void tell(Banner.Tone tone, String sentence) {
        banner.show(tone, sentence);
        banner.control().requestLayout();
    }

    private void closeWhenASchemaOpens(Composite page) {
        IWorkbenchPage workbench = getSite().getPage();
        IPartListener2 listener = new IPartListener2() {
            @Override
            public void partActivated(IWorkbenchPartReference part) {
                if (part.getId().equals(Editors.ID)) {
                    Background.onUiThread(() -> {
                        if (!page.isDisposed()) {
                            workbench.closeEditor(WelcomePage.this, false);
                        }
                    });
                }
            }
        };
        workbench.addPartListener(listener);
        page.addListener(SWT.Dispose, _ -> workbench.removePartListener(listener));
    }

    @Override
    public void setFocus() {
        example.setFocus();
    }
}
