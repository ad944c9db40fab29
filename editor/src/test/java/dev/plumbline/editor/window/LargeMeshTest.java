package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.BackFaces;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.shape.EngineShapes;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** What a large mesh holds before JavaFX has it. {@link LargeLevelBenchmark} measures the whole. */
class LargeMeshTest {
    private static final int SQUARES = 500;

    /** The scene takes 24 bytes, the engine 75 and the slices that are drawn 8. One more copy of either array takes 12. */
    @Test
    void theSceneTheEngineAndTheViewShareOneCopy() {
        EngineShapes.indexLargeMeshes();
        long empty = Heap.held();
        Scene scene = LargeLevelBenchmark.terrain(SQUARES);
        Solids.prepare(scene, share -> {});
        BackFaces backs = new BackFaces(Leaves.of(scene.bodies().get(0).shape(), Pose.IDENTITY));

        assertThat((Heap.held() - empty) / (2 * SQUARES * SQUARES))
                .as("bytes a triangle")
                .isLessThan(116);
        assertThat(backs.isBehind(-1, 0, Vec3.Y)).isTrue();
        Reference.reachabilityFence(scene);
    }

    @Test
    void whatIsCachedForAMeshDoesNotKeepIt() {
        WeakReference<ShapeDef> mesh = prepared();
        System.gc();
        assertThat(mesh.refersTo(null)).isTrue();
    }

    private static WeakReference<ShapeDef> prepared() {
        Scene scene = LargeLevelBenchmark.terrain(7);
        Solids.prepare(scene, share -> {});
        return new WeakReference<>(scene.bodies().get(0).shape());
    }
}
