package dev.surmise.diagram;

import dev.surmise.diagram.internal.SvgSurface;

/** Writes a scene as SVG, in the light colours. */
public final class Svg {
    private Svg() {}

    public static String of(Scene scene) {
        Box bounds = scene.bounds();
        var surface = new SvgSurface();
        surface.fill(bounds, 0, Ink.PAPER, 1);
        new Painter(surface, Emphasis.NONE).paint(scene, bounds);
        return surface.document(scene.graph().title(), bounds);
    }
}
