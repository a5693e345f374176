package dev.surmise.diagram.internal;

import dev.surmise.core.Printable;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Curve;
import dev.surmise.diagram.Ink;
import dev.surmise.diagram.Phrase;
import dev.surmise.diagram.Point;
import dev.surmise.diagram.Scene;
import dev.surmise.diagram.Surface;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** Collects shapes as SVG elements. */
public final class SvgSurface implements Surface {
    private final StringBuilder body = new StringBuilder();

    public String document(String title, Box bounds) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img" \
                font-family="Helvetica, Arial, sans-serif" font-size="%3$s">
                <title>%4$s</title>
                %5$s</svg>
                """.formatted(
                number(bounds.width()), number(bounds.height()), Phrase.SIZE, escape(Printable.visible(title)), body);
    }

    @Override
    public void fill(Box box, double radius, Ink ink, double opacity) {
        add(rectangle(box, radius)
                + attribute("fill", ink.hex())
                + (opacity < 1 ? attribute("opacity", Double.toString(opacity)) : ""));
    }

    @Override
    public void fill(List<Point> polygon, Ink ink) {
        add("polygon" + attribute("points", points(polygon)) + attribute("fill", ink.hex()));
    }

    @Override
    public void stroke(Box box, double radius, Pen pen) {
        add(rectangle(box, radius) + style(pen));
    }

    @Override
    public void stroke(Curve curve, Pen pen) {
        List<Point> points = curve.points();
        add("path"
                + attribute("d", "M" + points(points.subList(0, 1)) + " C" + points(points.subList(1, points.size())))
                + style(pen));
    }

    @Override
    public void write(Scene.Row row, boolean struck) {
        Box box = row.box();
        body.append("<text xml:space=\"preserve\"")
                .append(attribute("x", number(row.centred() ? box.centre().x() : box.x())))
                .append(attribute("y", number(box.centre().y() + Scene.Row.BASELINE)))
                .append(row.centred() ? attribute("text-anchor", "middle") : "")
                .append(struck ? attribute("text-decoration", "line-through") : "")
                .append('>')
                .append(row.phrases().stream().map(SvgSurface::span).collect(Collectors.joining(" ")))
                .append("</text>\n");
    }

    private void add(String element) {
        body.append('<').append(element).append("/>\n");
    }

    private static String span(Phrase phrase) {
        String face = switch (phrase.face()) {
            case PLAIN -> "";
            case BOLD -> attribute("font-weight", "bold");
            case ITALIC -> attribute("font-style", "italic");
        };
        return "<tspan" + attribute("fill", phrase.ink().hex()) + face + ">" + escape(phrase.text()) + "</tspan>";
    }

    private static String rectangle(Box box, double radius) {
        return "rect" + attribute("x", number(box.x())) + attribute("y", number(box.y()))
                + attribute("width", number(box.width())) + attribute("height", number(box.height()))
                + attribute("rx", number(radius));
    }

    private static String style(Pen pen) {
        return attribute("fill", "none")
                + attribute("stroke", pen.ink().hex())
                + attribute("stroke-width", number(pen.width()))
                + (pen.dashed() ? attribute("stroke-dasharray", DASH + " " + GAP) : "");
    }

    private static String points(List<Point> points) {
        return points.stream().map(it -> number(it.x()) + "," + number(it.y())).collect(Collectors.joining(" "));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
