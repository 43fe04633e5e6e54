package org.mortise.ui.forms.parts;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.mortise.ui.look.Palette;

/** A tool bar of commands. */
public final class Tools {
    private final ToolBar bar;
    private final List<Command> commands;
    private final Menu menu;
    private List<Command> shown = List.of();
    private List<Command> choices = List.of();

    public Tools(Composite parent, List<Command> commands) {
        this.commands = commands;
        bar = Palette.paint(new ToolBar(parent, SWT.FLAT | SWT.RIGHT), Palette.TEXT, Palette.BACKGROUND);
        GridDataFactory.swtDefaults().applyTo(bar);
        menu = Command.menuOf(bar, () -> choices);
    }

    public void refresh() {
        List<Command> wanted = commands.stream()
                .filter(command -> command.shown().getAsBoolean())
                .toList();
        if (!wanted.equals(shown)) {
            shown = wanted;
            Arrays.stream(bar.getItems()).forEach(ToolItem::dispose);
            shown.forEach(this::add);
            bar.requestLayout();
        }
        for (ToolItem item : bar.getItems()) {
            if (item.getData() instanceof Command command) {
                item.setEnabled(command.enabled().getAsBoolean());
            }
        }
    }

    private void add(Command command) {
        if (bar.getItemCount() > 0) {
            new ToolItem(bar, SWT.SEPARATOR);
        }
        ToolItem item = new ToolItem(bar, command.choices().isEmpty() ? SWT.PUSH : SWT.DROP_DOWN);
        item.setData(command);
        item.setText(command.label());
        item.setImage(command.icon().image());
        item.addListener(SWT.Selection, event -> {
            if (command.hasAction() && event.detail != SWT.ARROW) {
                command.runIfEnabled();
            } else {
                choices = command.choices();
                menu.setLocation(bar.toDisplay(item.getBounds().x, bar.getSize().y));
                menu.setVisible(true);
            }
        });
    }
}
