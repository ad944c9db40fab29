package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.sketch.Ink;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;

/** The materials of each look. */
final class Materials {
    private static final int TEXTURE_SIZE = 128;

    /** A colour with less saturation than this has no hue to keep. */
    private static final double GREY = 0.25;

    /** What grey scenery is mixed with in the light theme. */
    private static final int DAYLIT = 0xFFE6E4E0;

    private final MaterialsInUse faces = new MaterialsInUse();
    private final MaterialsInUse lines = new MaterialsInUse();
    private final MaterialsInUse hiddenLines = new MaterialsInUse();
    private final Image ruling = ruling();
    private boolean light;

    Material faces(Look look) {
        return faces.get(look, key -> {
            PhongMaterial material = material(faceColour(look), look.opacity());
            material.setDiffuseMap(look.finish() == Look.Finish.RULED && look.opacity() == 1 ? ruling : null);
            return material;
        });
    }

    Material lines(Look look) {
        return lines.get(look, this::newLines);
    }

    private PhongMaterial newLines(Look look) {
        boolean faint = look.finish() == Look.Finish.GHOST && !look.selected();
        return material(lineColour(look), faint ? 0.25 : 1);
    }

    /** For lines that are drawn through whatever hides them. */
    Material hiddenLines(Look look) {
        return hiddenLines.get(look, this::newHiddenLines);
    }

    private PhongMaterial newHiddenLines(Look look) {
        return material(look.selected() ? Ink.outline(light) : look.colour(), 0.15);
    }

    /** Repaints every material for the light theme, or for the dark one. */
    void brighten(boolean wanted) {
        if (light != wanted) {
            light = wanted;
            faces.forEach((look, old) -> old.setDiffuseColor(
                    material(faceColour(look), look.opacity()).getDiffuseColor()));
            lines.forEach((look, old) -> old.setDiffuseColor(newLines(look).getDiffuseColor()));
            hiddenLines.forEach(
                    (look, old) -> old.setDiffuseColor(newHiddenLines(look).getDiffuseColor()));
        }
    }

    /**
     * A selected body keeps its hue and is lit up: mixed with the selection's blue, an orange crate would pass for scenery.
     * Only what is grey turns blue.
     */
    private int faceColour(Look look) {
        Color own = Ink.paint(look.colour());
        boolean grey = own.getSaturation() < GREY;
        int colour = light && grey && look.opacity() == 1 ? Ink.mixed(look.colour(), DAYLIT, 0.45) : look.colour();
        if (!look.selected()) {
            return colour;
        }
        return grey ? Ink.mixed(colour, Ink.SELECTED, 0.45) : Ink.of(own.deriveColor(0, 1.1, 1.25, 1));
    }

    private int lineColour(Look look) {
        if (look.selected()) {
            return Ink.outline(light);
        }
        return Ink.mixed(look.colour(), Ink.DARK, look.opacity() < 1 ? (light ? 0.3 : 0) : (light ? 0.4 : 0.62));
    }

    /** JavaFX blends as if a material's colour were already multiplied by its opacity. */
    static PhongMaterial material(int colour, double opacity) {
        return new PhongMaterial(Ink.paint(Ink.faded(Ink.mixed(0, colour, opacity), opacity)));
    }

    private static Image ruling() {
        WritableImage image = new WritableImage(TEXTURE_SIZE, TEXTURE_SIZE);
        for (int y = 0; y < TEXTURE_SIZE; y++) {
            for (int x = 0; x < TEXTURE_SIZE; x++) {
                boolean border = Math.min(x, y) == 0 || Math.max(x, y) == TEXTURE_SIZE - 1;
                image.getPixelWriter().setColor(x, y, Color.gray(border ? 0.68 : 1));
            }
        }
        return image;
    }
}
