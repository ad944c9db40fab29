package dev.plumbline.scene.kit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a kit is imported.
 *
 * @param scale the metres in one unit of the models
 * @param fit what the colliders must keep to
 */
public record KitSettings(double scale, FitSettings fit) {
    private static final FormatOption SCALE = FormatOption.number("scale", "Metres in one unit of the models", 1);
    private static final FormatOption TOLERANCE = FormatOption.number(
            "tolerance", "How far a collider may be from its art, in metres", FitSettings.DEFAULT.tolerance());

    public static final List<FormatOption> OPTIONS = List.of(SCALE, TOLERANCE);

    /** Any option may be left out. The folder is for the message about a wrong one. */
    public static KitSettings of(Path folder, Map<String, String> options) throws SceneException {
        try {
            for (String name : options.keySet()) {
                if (OPTIONS.stream().noneMatch(option -> option.name().equals(name))) {
                    throw new IllegalArgumentException(
                            "a kit has no option " + Words.quote(name) + "; its options are scale and tolerance");
                }
            }
            return new KitSettings(
                    number(SCALE, options), FitSettings.DEFAULT.withTolerance(number(TOLERANCE, options)));
        } catch (IllegalArgumentException wrong) {
            throw new SceneException(folder.toString(), 0, String.valueOf(wrong.getMessage()));
        }
    }

    private static double number(FormatOption option, Map<String, String> options) {
        return Double.parseDouble(option.accept(options.getOrDefault(option.name(), option.defaultValue())));
    }

    Art art(Path model) {
        return Art.of(model).withScale(new Vec3(scale, scale, scale));
    }
}
