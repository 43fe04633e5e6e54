package org.mortise.ui.explore;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.mortise.ui.look.Icons;
import org.mortise.ui.session.DesignerProject;

/** Names the view or dashboard that a page shows. */
record DashboardInput(DesignerProject project, String schema, String name) implements IEditorInput {
    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.DASHBOARD.descriptor();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public String getToolTipText() {
        return schema + "." + name;
    }

    @Override
    public <T> T getAdapter(Class<T> adapter) {
        return null;
    }
}
