package dev.plumbline.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run has changed of its scene's rules by some tick. Each part is null while it is as the document has it.
 *
 * @param joints all that are in the world, with their motors, limits and springs as they now are
 */
public record RuleChanges(
        @Nullable Settings settings,
        @Nullable FilterMatrix matrix,
        @Nullable List<Joint> joints) {
    public RuleChanges {
        joints = joints == null ? null : List.copyOf(joints);
    }

    /** The scene under these rules. It is the same object if they change nothing. */
    public Scene applyTo(Scene scene) {
        Scene result = settings == null ? scene : scene.withSettings(settings);
        result = matrix == null ? result : result.withMatrix(matrix);
        return joints == null ? result : result.withJoints(Items.of(joints));
    }
}
