package org.mortise.ui.forms.parts;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.mortise.ui.look.Icons;

/**
 * What a tool or a menu item does.
 *
 * @param choices the menu that it opens
 */
public record Command(
        String label,
        Icons icon,
        BooleanSupplier shown,
        BooleanSupplier enabled,
        Runnable action,
        List<Command> choices) {
    private static final Runnable NOTHING = () -> {};

    public static Command of(String label, Icons icon, Runnable action) {
        return new Command(label, icon, () -> true, () -> true, action, List.of());
    }

    public static Command menu(String label, Icons icon, Command... choices) {
        return new Command(label, icon, () -> true, () -> true, NOTHING, List.of(choices));
    }

    /** As a tool, it opens these from its arrow. */
    public Command orElse(Command... others) {
        return new Command(label, icon, shown, enabled, action, List.of(others));
    }

    boolean hasAction() {
        return action != NOTHING;
    }

    public Command shownIf(BooleanSupplier condition) {
        return new Command(label, icon, condition, enabled, action, choices);
    }

    public Command enabledIf(BooleanSupplier condition) {
        return new Command(label, icon, shown, condition, action, choices);
    }

    void runIfEnabled() {
        if (shown.getAsBoolean() && enabled.getAsBoolean()) {
            action.run();
        }
    }

    /** A pop-up menu whose items are made each time it is shown. */
    static Menu menuOf(Control owner, Supplier<List<Command>> commands) {
        Menu menu = new Menu(owner);
        owner.addListener(SWT.Dispose, _ -> menu.dispose());
        menu.addListener(SWT.Show, _ -> {
            Arrays.stream(menu.getItems()).forEach(MenuItem::dispose);
            commands.get().stream()
                    .filter(command -> command.shown.getAsBoolean())
                    .forEach(command -> {
                        MenuItem item = new MenuItem(menu, SWT.PUSH);
                        item.setText(command.label);
                        item.setImage(command.icon.image());
                        item.setEnabled(command.enabled.getAsBoolean());
                        item.addListener(SWT.Selection, _ -> command.runIfEnabled());
                    });
        });
        return menu;
    }
}
