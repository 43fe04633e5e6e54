package org.mortise.ui.look;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.SelectionListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** A strip with a sentence and links, for a parent with a grid layout. It takes no room while it is hidden. */
public final class Banner {
    public enum Tone {
        INFO(Icons.INFO, Palette.ACCENT_SURFACE),
        SUCCESS(Icons.OK, Palette.SUCCESS_SURFACE),
        WARNING(Icons.WARNING, Palette.WARNING_SURFACE),
        ERROR(Icons.ERROR, Palette.ERROR_SURFACE);

        private final Icons icon;
        private final Palette surface;

        Tone(Icons icon, Palette surface) {
            this.icon = icon;
            this.surface = surface;
        }
    }

    /** A link, and what it does. */
    public record Action(String text, Runnable run) {}

    private final Composite strip;
    private final Label icon;
    private final Label sentence;
    private final List<Link> links = new ArrayList<>();
    private List<Action> actions = List.of();

    public Banner(Composite parent) {
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(12, 7).spacing(8, 0).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(strip);
        strip.setVisible(false);
        icon = new Label(strip, SWT.NONE);
        sentence = new Label(strip, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(sentence);
    }

    public Composite control() {
        return strip;
    }

    public void show(Tone tone, String text) {
        show(tone, text, List.of());
    }

    public void show(Tone tone, String text, String linkText, Runnable onLink) {
        show(tone, text, linkText.isEmpty() ? List.of() : List.of(new Action(linkText, onLink)));
    }

    public void show(Tone tone, String text, List<Action> offered) {
        actions = offered;
        icon.setImage(tone.icon.image());
        sentence.setText(Wording.literal(text));
        Palette.paint(strip, Palette.TEXT, tone.surface);
        Palette.paint(icon, Palette.TEXT, tone.surface);
        Palette.paint(sentence, Palette.TEXT, tone.surface);
        while (links.size() < actions.size()) {
            addLink(links.size());
        }
        for (int index = 0; index < links.size(); index++) {
            Link link = links.get(index);
            boolean used = index < actions.size();
            link.setText(used ? "<a>" + Wording.literal(actions.get(index).text()) + "</a>" : "");
            link.setVisible(used);
            GridDataFactory.swtDefaults().indent(6, 0).exclude(!used).applyTo(link);
            Palette.paint(link, Palette.TEXT, tone.surface).setLinkForeground(Palette.ACCENT.color());
        }
        ((GridLayout) strip.getLayout()).numColumns = 2 + actions.size();
        setShown(true);
    }

    private void addLink(int index) {
        Link link = new Link(strip, SWT.NONE);
        link.addSelectionListener(SelectionListener.widgetSelectedAdapter(
                _ -> actions.get(index).run().run()));
        links.add(link);
    }

    public void hide() {
        if (strip.getVisible()) {
            setShown(false);
        }
    }

    private void setShown(boolean shown) {
        ((GridData) strip.getLayoutData()).exclude = !shown;
        strip.setVisible(shown);
        strip.layout(true);
        strip.getParent().layout(true);
    }
}
