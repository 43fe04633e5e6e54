package org.mortise.ui.diagram;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.geometry.Viewport;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.scene.Scene;

/** Shows a read-only scene. Dragging, the wheel and the arrows move it; Ctrl+wheel, + and - zoom; 0 fits. */
public final class SceneViewer {
    private static final double PIXELS_PER_LINE = 20;
    private static final double PIXELS_PER_KEY = 80;
    private static final double ZOOM_PER_LINE = 1.06;

    private final DiagramCanvas canvas;

    public SceneViewer(Composite parent) {
        canvas = new DiagramCanvas(parent);
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            canvas.begin(
                    canvas.isOnOverview(at(event)) ? Panning.onOverview(canvas) : Panning.byHand(canvas, at(event)));
            move(event);
        });
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, _ -> canvas.endGesture(true));
        canvas.addListener(SWT.MouseVerticalWheel, event -> wheel(event, (event.stateMask & SWT.SHIFT) != 0));
        canvas.addListener(SWT.MouseHorizontalWheel, event -> wheel(event, true));
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
    }

    public DiagramCanvas canvas() {
        return canvas;
    }

    /** @param focus the part of the scene to look at first */
    public void show(Scene scene, Emphasis emphasis, Box focus, String whenEmpty) {
        canvas.show(scene, emphasis, whenEmpty);
        canvas.camera().fitAtOnce(focus);
    }

    private static Point at(Event event) {
        return new Point(event.x, event.y);
    }

    private void move(Event event) {
        canvas.gesture().ifPresent(gesture -> gesture.moveTo(at(event)));
    }

    private void wheel(Event event, boolean sideways) {
        event.doit = false;
        Viewport viewport = canvas.camera().resting();
        double distance = -event.count * PIXELS_PER_LINE;
        if ((event.stateMask & SWT.MOD1) != 0) {
            canvas.camera()
                    .jumpTo(viewport.zoomedAt(at(event), viewport.zoom() * Math.pow(ZOOM_PER_LINE, event.count)));
        } else {
            scroll(sideways ? distance : 0, sideways ? 0 : distance);
        }
    }

    private void key(Event event) {
        switch (event.character == 0 ? event.keyCode : event.character) {
            case SWT.ARROW_LEFT -> scroll(-PIXELS_PER_KEY, 0);
            case SWT.ARROW_RIGHT -> scroll(PIXELS_PER_KEY, 0);
            case SWT.ARROW_UP -> scroll(0, -PIXELS_PER_KEY);
            case SWT.ARROW_DOWN -> scroll(0, PIXELS_PER_KEY);
            case '+', '=' -> canvas.camera().zoomBy(1);
            case '-' -> canvas.camera().zoomBy(-1);
            case '0' -> canvas.camera().fit(canvas.scene().bounds());
            default -> {}
        }
    }

    private void scroll(double right, double down) {
        canvas.camera().jumpTo(canvas.camera().resting().scrolled(right, down));
    }
}
