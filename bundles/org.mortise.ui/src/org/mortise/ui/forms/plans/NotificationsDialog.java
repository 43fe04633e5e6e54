package org.mortise.ui.forms.plans;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.mortise.model.schema.LoadNotification;
import org.mortise.ui.look.RowList;
import org.mortise.ui.session.SchemaSession;

/** The mail notifications of a schema. */
public final class NotificationsDialog extends DeclarationsDialog<LoadNotification> {
    private NotificationsDialog(SchemaSession session) {
        super(session, "Notifications", LoadNotification.class);
    }

    public static void openFor(SchemaSession session) {
        new NotificationsDialog(session).open();
    }

    @Override
    void complete(Composite area, RowList<LoadNotification> rows) {
        rows.text("Name", 1, LoadNotification::getName)
                .text("To", 3, notification -> String.join(", ", notification.getRecipients()))
                .text("Server", 2, LoadNotification::getUrl);
    }

    @Override
    void edit(Optional<LoadNotification> declaration) {
        new NotificationDialog(session(), declaration).open();
    }
}
