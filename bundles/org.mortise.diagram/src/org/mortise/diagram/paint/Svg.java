package org.mortise.diagram.paint;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Lettering;
import org.mortise.diagram.scene.Scene;

/** A scene as an SVG document, in which names are text that can be searched and copied. */
public final class Svg implements Surface {
    /** The room around an exported scene. */
    public static final double MARGIN = 30;

    private static final String FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans', sans-serif";

    /** From the middle of a line of text down to its baseline, in font sizes. */
    private static final double BASELINE = 0.35;

    private final StringBuilder out = new StringBuilder();

    private Svg() {}

    public static String of(Scene scene, String title, Palette palette) {
        return of(scene, title, palette, Emphasis.NONE);
    }

    public static String of(Scene scene, String title, Palette palette, Emphasis emphasis) {
        Box page = scene.bounds().grown(MARGIN);
        Svg svg = new Svg();
        svg.out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
        svg.set("width", page.width()).set("height", page.height());
        svg.set("viewBox", pair(page.corner()) + " " + pair(new Point(page.width(), page.height())));
        svg.set("font-family", FONTS).set("stroke-linecap", "round").set("stroke-linejoin", "round");
        svg.set("xml:space", "preserve")
                .out
                .append(">\n<title>")
                .append(escaped(title))
                .append("</title>\n");
        new Painter(svg, palette, emphasis, page, 1).paint(scene);
        return svg.out.append("</svg>\n").toString();
    }

    @Override
    public void fill(Box box, double radius, Colour colour) {
        rectangle(box, radius).paint("fill", colour).out.append("/>\n");
    }

    @Override
    public void outline(Box box, double radius, Pen pen) {
        rectangle(box, radius).stroke(pen);
    }

    @Override
    public void line(List<Point> points, double radius, Pen pen) {
        out.append("<path d=\"");
        new Trail() {
            @Override
            public void moveTo(Point point) {
                out.append('M').append(pair(point));
            }

            @Override
            public void lineTo(Point point) {
                out.append('L').append(pair(point));
            }

            @Override
            public void curveTo(Point corner, Point point) {
                out.append('Q').append(pair(corner)).append(' ').append(pair(point));
            }
        }.follow(points, radius);
        out.append('"');
        stroke(pen);
    }

    @Override
    public void text(String text, Point at, Anchor anchor, Lettering lettering, Colour colour) {
        out.append("<text");
        set("x", at.x()).set("y", at.y() + BASELINE * lettering.size()).set("font-size", lettering.size());
        if (lettering.bold()) {
            set("font-weight", "bold");
        }
        if (anchor != Anchor.START) {
            set("text-anchor", anchor == Anchor.END ? "end" : "middle");
        }
        paint("fill", colour).out.append('>').append(escaped(text)).append("</text>\n");
    }

    private Svg rectangle(Box box, double radius) {
        out.append("<rect");
        set("x", box.left()).set("y", box.top()).set("width", box.width()).set("height", box.height());
        return radius > 0 ? set("rx", radius) : this;
    }

    private void stroke(Pen pen) {
        set("fill", "none").paint("stroke", pen.colour()).set("stroke-width", pen.width());
        if (pen.dashed()) {
            set("stroke-dasharray", "5 4");
        }
        out.append("/>\n");
    }

    private Svg paint(String attribute, Colour colour) {
        set(attribute, "#" + HexFormat.of().toHexDigits(colour.rgb(), 6));
        return colour.alpha() == Colour.OPAQUE ? this : set(attribute + "-opacity", colour.alpha() / 255.0);
    }

    private Svg set(String attribute, double value) {
        return set(attribute, number(value));
    }

    private Svg set(String attribute, String value) {
        out.append(' ').append(attribute).append("=\"").append(value).append('"');
        return this;
    }

    private static String pair(Point point) {
        return number(point.x()) + " " + number(point.y());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(letter -> {
            switch (letter) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                default -> safe.appendCodePoint(isAllowedInXml(letter) ? letter : '\uFFFD');
            }
        });
        return safe.toString();
    }

    private static boolean isAllowedInXml(int letter) {
        return letter >= ' ' && letter < 0xD800 || letter >= 0xE000 && letter <= 0xFFFD || letter >= 0x10000;
    }
}
