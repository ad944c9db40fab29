package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.art.Coat;
import dev.plumbline.editor.art.Pixels;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.sketch.Ink;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;

/** The materials of art. They last no longer than the coats that they are for. */
final class ArtMaterials {
    /** All views share these, so that the graphics card holds a texture once. It is used on the UI thread. */
    private static final Map<Pixels, Image> IMAGES = new WeakHashMap<>();

    private final Map<Coat, MaterialsInUse> materials = new WeakHashMap<>();
    private final WritableImage glow = new WritableImage(1, 1);

    ArtMaterials() {
        glow.getPixelWriter().setArgb(0, 0, Ink.mixed(0, Ink.SELECTED, 0.16));
    }

    /** The look's colour tints the coat. */
    Material of(Coat coat, Look look) {
        return materials.computeIfAbsent(coat, key -> new MaterialsInUse()).get(look, key -> {
            int tinted = Ink.multiplied(coat.colour(), look.colour());
            PhongMaterial material = Materials.material(
                    look.selected() ? Ink.mixed(tinted, Ink.DARK, 0.1) : tinted, (coat.colour() >>> 24) / 255.0);
            Pixels picture = coat.picture();
            material.setDiffuseMap(picture == null ? null : IMAGES.computeIfAbsent(picture, ArtMaterials::image));
            material.setSelfIlluminationMap(look.selected() ? glow : null);
            return material;
        });
    }

    /** A weak map lets go of the values of dead keys only when it is used, which a scene without art would never do. */
    @SuppressWarnings("ReturnValueIgnored") // Asking for its size is such a use.
    void dropUnused() {
        materials.size();
        IMAGES.size();
    }

    private static Image image(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }
}
