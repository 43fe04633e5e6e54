package org.mortise.ui.diagram;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.FileDialog;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Viewport;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.paint.Painter;
import org.mortise.diagram.paint.Palette;
import org.mortise.diagram.paint.Svg;
import org.mortise.diagram.scene.Scene;
import org.mortise.model.WholeFile;
import org.mortise.staging.Disk;
import org.mortise.ui.session.Background;

/** Writes the scene that is shown, without its suggestions, as SVG or PNG. */
public final class Exports {
    /** Sharp on dense screens and in print. */
    private static final double PNG_ZOOM = 2;

    private static final double MAX_PIXELS = 24e6;
    private static final double MAX_SIDE = 16_000;

    private final DiagramCanvas canvas;
    private final Supplier<Sheet> sheet;
    private final Consumer<String> onDone;
    private final Consumer<String> onFailure;

    /** What is written, with the folder and the name, less its extension, that the dialog offers. */
    public record Sheet(Scene scene, String title, Path folder, String name) {}

    Exports(Desk desk, Consumer<String> onDone) {
        this(
                desk.canvas(),
                () -> new Sheet(
                        desk.scene().withoutSuggestions(),
                        desk.diagram().schema().getName(),
                        desk.session().project().startFolder(),
                        desk.session().fileName().replaceFirst("\\.[^.]*$", "")),
                onDone,
                desk.session()::report);
    }

    public Exports(DiagramCanvas canvas, Supplier<Sheet> sheet, Consumer<String> onDone, Consumer<String> onFailure) {
        this.canvas = canvas;
        this.sheet = sheet;
        this.onDone = onDone;
        this.onFailure = onFailure;
    }

    public void ask(String extension) {
        FileDialog dialog = new FileDialog(canvas.getShell(), SWT.SAVE);
        dialog.setText("Export the Diagram");
        dialog.setFilterExtensions(new String[] {"*." + extension});
        dialog.setFilterPath(sheet.get().folder().toString());
        dialog.setFileName(sheet.get().name() + "." + extension);
        dialog.setOverwrite(true);
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(chosen -> {
            Path file = hasExtension(chosen, extension) ? chosen : Path.of(chosen + "." + extension);
            if (!file.equals(chosen) && Files.exists(file)) {
                onFailure.accept("nothing was exported, since " + file + " exists; choose it to replace it");
            } else {
                write(file);
            }
        });
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** A name that ends in {@code .png} gives PNG, any other SVG. */
    void write(Path file) {
        Scene scene = sheet.get().scene();
        Palette palette = DiagramCanvas.palette();
        String title = sheet.get().title();
        if (!hasExtension(file, "png")) {
            store(file, () -> Svg.of(scene, title, palette).getBytes(StandardCharsets.UTF_8), "");
            return;
        }
        Box page = scene.bounds().grown(Svg.MARGIN);
        double zoom = Math.min(
                Math.min(PNG_ZOOM, MAX_SIDE / Math.max(page.width(), page.height())),
                Math.sqrt(MAX_PIXELS / (page.width() * page.height())));
        ImageData pixels =
                render(scene, palette, new Viewport(page.corner(), zoom, page.width() * zoom, page.height() * zoom));
        store(
                file,
                () -> png(pixels),
                zoom < 1 ? ", at " + Math.round(zoom * 100) + "% of its size; SVG has every detail" : "");
    }

    private ImageData render(Scene scene, Palette palette, Viewport viewport) {
        Image image = new Image(canvas.getDisplay(), (int) viewport.width(), (int) viewport.height());
        GC gc = new GC(image);
        try {
            GcSurface surface = new GcSurface(gc, canvas.typefaces(), viewport);
            new Painter(surface, palette, Emphasis.NONE, viewport.visible(), viewport.zoom()).paint(scene);
            return image.getImageData();
        } finally {
            gc.dispose();
            image.dispose();
        }
    }

    private static byte[] png(ImageData pixels) {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {pixels};
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        loader.save(bytes, SWT.IMAGE_PNG);
        return bytes.toByteArray();
    }

    private void store(Path file, Supplier<byte[]> content, String remark) {
        new Background(canvas, "Exporting the diagram")
                .run(
                        _ -> {
                            try {
                                WholeFile.write(file, out -> out.write(content.get()));
                                return file;
                            } catch (IOException failure) {
                                throw Disk.failure("write", file, failure);
                            }
                        },
                        written -> onDone.accept("Exported " + written + remark + "."),
                        onFailure);
    }
}
