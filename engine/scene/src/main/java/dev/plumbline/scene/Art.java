package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.io.FilePaths;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The model that a reference body is drawn as. A scene loads and runs without the file: the body's shape stands in for it.
 *
 * @param model the path of a glTF, OBJ, FBX or Collada file, with forward slashes. {@link SceneFiles#read} makes it absolute, and
 *     {@link SceneFiles#write} spells it from the scene's folder.
 * @param node the name of one mesh node or object in the file, whose origin is then the body's; null for the whole model
 * @param scale along the body's axes, on top of the file's own scales. A negative factor mirrors.
 */
public record Art(String model, @Nullable String node, Vec3 scale) {
    /** A whole model at its own size. */
    public static Art of(String model) {
        return new Art(model, null, new Vec3(1, 1, 1));
    }

    /** The whole of a model, at its own size. */
    public static Art of(Path model) {
        return of(FilePaths.of(model));
    }

    /** The model's name, without its folder. */
    public String fileName() {
        return FilePaths.name(model);
    }

    public Art withModel(String model) {
        return new Art(model, node, scale);
    }

    public Art withNode(@Nullable String node) {
        return new Art(model, node, scale);
    }

    public Art withScale(Vec3 scale) {
        return new Art(model, node, scale);
    }

    /** A copy whose scale is multiplied by these factors. */
    public Art scaled(Vec3 factors) {
        return withScale(Rounding.denoise(scale.scaled(factors)));
    }
}
