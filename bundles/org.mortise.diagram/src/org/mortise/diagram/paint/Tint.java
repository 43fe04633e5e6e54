package org.mortise.diagram.paint;

import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Lettering;

/** The colour of a part that differs between two versions. A sign says the same to those who cannot tell colours. */
public enum Tint {
    ADDED("+", 0x1d8050, 0x5cc48e),
    CHANGED("~", 0xa86a00, 0xe8b455),
    REMOVED("\u2212", 0xc4342f, 0xf2807a);

    private final String sign;
    private final Colour deep;
    private final Colour bright;

    Tint(String sign, int deep, int bright) {
        this.sign = sign;
        this.deep = Colour.of(deep);
        this.bright = Colour.of(bright);
    }

    Colour header() {
        return deep;
    }

    Colour line(Palette palette) {
        return palette == Palette.LIGHT ? deep : bright;
    }

    /** The sign stands at the edge, where it leaves room for the row's own symbol. */
    void paintRow(Painter painter, Box line) {
        Colour colour = line(painter.palette());
        Surface surface = painter.surface();
        surface.fill(
                line.grown(-painter.pixels(1), 0), 0, painter.palette().card().toward(colour, 0.22));
        Point edge = new Point(line.left(), line.centre().y());
        surface.fill(Box.around(edge, 12, 12), 6, deep);
        surface.text(
                sign,
                edge,
                Surface.Anchor.MIDDLE,
                Lettering.LABEL,
                painter.palette().onHeader());
    }
}
