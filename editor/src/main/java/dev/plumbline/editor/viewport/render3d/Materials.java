package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.sketch.Ink;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;

/** The materials of each look. */
final class Materials {
    private static final int TEXTURE_SIZE = 128;

    private final Map<Look, Material> faces = new HashMap<>();
    private final Map<Look, Material> lines = new HashMap<>();
    private final Map<Look, Material> hiddenLines = new HashMap<>();
    private final Image ruling = ruling();

    Material faces(Look look) {
        return faces.computeIfAbsent(look, key -> {
            PhongMaterial material = material(
                    look.selected() ? Ink.mixed(look.colour(), Ink.SELECTED, 0.35) : look.colour(), look.opacity());
            material.setDiffuseMap(look.finish() == Look.Finish.RULED && look.opacity() == 1 ? ruling : null);
            return material;
        });
    }

    Material lines(Look look) {
        return lines.computeIfAbsent(look, key -> {
            boolean faint = look.finish() == Look.Finish.GHOST && !look.selected();
            return material(lineColour(look), faint ? 0.25 : 1);
        });
    }

    /** For lines that are drawn through whatever hides them. */
    Material hiddenLines(Look look) {
        return hiddenLines.computeIfAbsent(
                look, key -> material(look.selected() ? Ink.SELECTED_LINE : look.colour(), 0.15));
    }

    private static int lineColour(Look look) {
        if (look.selected()) {
            return Ink.SELECTED_LINE;
        }
        return look.opacity() < 1 ? look.colour() : Ink.mixed(look.colour(), Ink.DARK, 0.62);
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
