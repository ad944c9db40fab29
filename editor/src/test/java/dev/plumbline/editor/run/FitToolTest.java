package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.tool.FitOptions;
import dev.plumbline.editor.tool.FitTool;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.ColliderFit;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.List;
import org.junit.jupiter.api.Test;

class FitToolTest extends HeadlessTest {
    private static final Body PAIR = Body.of("pair", Meshes.joined(List.of(cubeAt(0), cubeAt(3))));

    private final Tools tools = new Tools(editor);
    private final FitTool fit = tools.fit();

    private static ShapeDef.Mesh cubeAt(double x) {
        Leaf cube = new Leaf(new ShapeDef.Box(1, 1, 1), Pose.at(new Vec3(x, 0.5, 0)));
        return new ShapeDef.Mesh(
                Vec3.flatten(cube.vertices(Tessellator.FINE)),
                Tessellator.FINE.mesh(cube.shape()).triangles());
    }

    private void open(Body body) {
        editor.open(Scene.empty().with(body), true);
        editor.select(body.id());
    }

    private String ready() {
        until(() -> fit.status().getValue().stage() != FitTool.Stage.WORKING);
        return fit.status().getValue().text();
    }

    private Leaves leaves(String id) {
        return Leaves.inWorld(editor.scene(), editor.scene().bodies().require(id));
    }

    @Test
    void theOfferPreviewsAndThenMakesAMeshDynamicWithItsLooksInOneStep() {
        open(PAIR);
        Scene before = editor.scene();
        editor.offerFit();
        assertThat(ready()).contains("2 parts: 2 boxes");
        assertThat(editor.scene()).isEqualTo(before);
        assertThat(editor.viewport().decals().get("fit")).hasSize(24);
        fit.apply();
        assertThat(editor.scene().bodies().require("pair").type()).isEqualTo(BodyType.DYNAMIC);
        assertThat(editor.scene().bodies().require("pair-art"))
                .matches(art -> art.reference()
                        && "pair".equals(art.parent())
                        && art.shape().equals(PAIR.shape()));
        assertThat(editor.viewport().decals()).isEmpty();
        editor.session().undo();
        assertThat(editor.scene()).isEqualTo(before);
    }

    @Test
    void artGetsAColliderToRideOnAndAStoppedFitCannotBeApplied() {
        open(PAIR.withReference(true).withPosition(new Vec3(5, 0, 0)));
        tools.tool().set(Tool.FIT);
        fit.stop();
        assertThat(ready()).isEqualTo("Stopped.");
        assertThat(fit.canApply()).isFalse();
        fit.options().set(fit.options().get().withForm(FitOptions.Form.ONE_HULL));
        assertThat(ready()).contains("a hull of 8 points", "over the tolerance");
        fit.apply();
        assertThat(editor.scene().bodies().require("pair").parent()).isEqualTo("pair-collider");
        assertThat(leaves("pair-collider").bounds())
                .isEqualTo(new Bounds(new Vec3(4.5, 0, -0.5), new Vec3(8.5, 1, 0.5)));
    }

    @Test
    void aClickPicksALoosePartOrAFaceAndTheRestStaysAMesh() {
        for (FitOptions.Scope scope : List.of(FitOptions.Scope.LOOSE_PARTS, FitOptions.Scope.FACES)) {
            open(PAIR);
            editor.viewport().camera().set(editor.viewport().camera().get().resized(800, 600));
            tools.tool().set(Tool.FIT);
            fit.options().set(fit.options().get().withScope(scope));
            assertThat(ready()).contains("Click");
            Camera camera = editor.viewport().camera().get();
            Pointer top = Pointer.at(camera, camera.project(new Vec3(3.1, 1, 0)));
            tools.press(top);
            tools.release(top);
            assertThat(ready()).contains("1 part: 1 box");
            fit.apply();
            boolean whole = scope == FitOptions.Scope.LOOSE_PARTS;
            assertThat(((ShapeDef.Mesh) leaves("pair").get(0).shape()).triangleCount())
                    .isEqualTo(whole ? 12 : 22);
            assertThat(leaves("pair").get(1).pose().position()).isEqualTo(new Vec3(3, whole ? 0.5 : 0.99, 0));
        }
    }

    @Test
    void aPrimitiveGoesWhereTheMeshWas() {
        Body crate = Body.of("crate", cubeAt(3));
        Scene alone = Scene.empty().with(crate);
        ShapeDef box = ShapeKind.BOX.convertInPlace(alone, crate.shape());
        assertThat(ShapeKind.reshaped(alone, crate, box))
                .isEqualTo(Body.of("crate", new ShapeDef.Box(1, 1, 1)).withPosition(new Vec3(3, 0.5, 0)));
        Scene ridden = alone.with(PAIR.withReference(true).withParent("crate"));
        Body kept = ShapeKind.reshaped(ridden, crate, box);
        assertThat(kept.position()).isEqualTo(Vec3.ZERO);
        assertThat(Leaves.inWorld(ridden, kept).bounds())
                .isEqualTo(Leaves.inWorld(alone, crate).bounds());
    }

    @Test
    void anEnclosingHullKeepsToTheBudget() {
        Body ball = Body.of("ball", new ShapeDef.Sphere(1));
        Scene fitted =
                ColliderFit.HULL.around(Scene.empty().with(ball), List.of(ball)).scene();
        Body hull = fitted.bodies().require("ball-hull");
        assertThat(((ShapeDef.Hull) hull.shape()).pointCount()).isEqualTo(32);
        assertThat(new Leaf(hull.shape(), Pose.at(hull.position())).triangles(Tessellator.FINE))
                .allMatch(face -> face.normal().dot(face.a()) > 0.99 && face.a().length() < 1.2);
    }
}
