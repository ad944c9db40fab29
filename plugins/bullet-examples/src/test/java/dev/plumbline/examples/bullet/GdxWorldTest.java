package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.ClosestRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btBU_Simplex1to4;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btBvhTriangleMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShapeX;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShapeZ;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btCompoundShape;
import com.badlogic.gdx.physics.bullet.collision.btConeShape;
import com.badlogic.gdx.physics.bullet.collision.btConeShapeZ;
import com.badlogic.gdx.physics.bullet.collision.btConvexHullShape;
import com.badlogic.gdx.physics.bullet.collision.btConvexTriangleMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShape;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShapeX;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShapeZ;
import com.badlogic.gdx.physics.bullet.collision.btGImpactMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btHeightfieldTerrainShape;
import com.badlogic.gdx.physics.bullet.collision.btMinkowskiSumShape;
import com.badlogic.gdx.physics.bullet.collision.btMultiSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btScaledBvhTriangleMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btTriangleMesh;
import com.badlogic.gdx.physics.bullet.collision.btTriangleRaycastCallback;
import com.badlogic.gdx.physics.bullet.collision.btTriangleShape;
import com.badlogic.gdx.physics.bullet.collision.btUniformScalingShape;
import com.badlogic.gdx.physics.bullet.dynamics.InternalTickCallback;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.utils.BufferUtils;
import dev.plumbline.plugins.gdx.GdxLevel;
import dev.plumbline.plugins.gdx.GdxRecorder;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A world that a game built by hand is read as it is. */
class GdxWorldTest {
    private static final FloatBuffer HEIGHTS;

    static {
        GdxGame.loadNatives();
        HEIGHTS = BufferUtils.newFloatBuffer(9).put(HandBuilt.HEIGHTS).flip();
    }

    private final GdxStage stage = new GdxStage(Scene.empty());

    GdxWorldTest() throws IOException {}

    @AfterEach
    void close() {
        stage.close();
    }

    private static Vector3 corner(int i) {
        return new Vector3(HandBuilt.WEDGE[3 * i], HandBuilt.WEDGE[3 * i + 1], HandBuilt.WEDGE[3 * i + 2]);
    }

    private static btTriangleMesh wedge() {
        btTriangleMesh mesh = GdxStage.keep(new btTriangleMesh());
        int[] faces = HandBuilt.WEDGE_FACES;
        for (int i = 0; i < faces.length; i += 3) {
            mesh.addTriangle(corner(faces[i]), corner(faces[i + 1]), corner(faces[i + 2]));
        }
        return mesh;
    }

    private static btConvexHullShape hull() {
        btConvexHullShape hull = GdxStage.keep(new btConvexHullShape());
        for (int i = 0; i < 6; i++) {
            hull.addPoint(corner(i));
        }
        return hull;
    }

    private static Stream<btCollisionShape> plainShapes() {
        btCompoundShape inner = new btCompoundShape();
        inner.addChildShape(new Matrix4().translate(-2, 0, 0.5f), hull());
        btCompoundShape compound = new btCompoundShape();
        compound.addChildShape(
                new Matrix4().translate(1, 0.5f, 0).rotate(1, 2, 0, 30), new btBoxShape(new Vector3(0.5f, 0.3f, 0.8f)));
        compound.addChildShape(new Matrix4().translate(0, 1, 0), inner);
        Vector3 half = new Vector3(0.6f, 1, 0.8f);
        return Stream.of(
                        new btBoxShape(half),
                        new btSphereShape(0.8f),
                        new btCapsuleShape(0.5f, 1),
                        new btCapsuleShapeX(0.5f, 1),
                        new btCapsuleShapeZ(0.5f, 1),
                        new btCylinderShape(half),
                        new btCylinderShapeX(half),
                        new btCylinderShapeZ(half),
                        new btConeShape(0.7f, 2),
                        new btConeShapeZ(0.7f, 2),
                        hull(),
                        new btMultiSphereShape(new Vector3[] {Vector3.Zero, Vector3.X}, new float[] {0.6f, 0.3f}, 2),
                        new btUniformScalingShape(hull(), 1.4f),
                        new btMinkowskiSumShape(hull(), GdxStage.keep(new btSphereShape(0.3f))),
                        new btBU_Simplex1to4(corner(0), corner(1), corner(2), corner(3)),
                        new btTriangleShape(corner(1), corner(2), corner(3)),
                        new btConvexTriangleMeshShape(wedge()),
                        new btBvhTriangleMeshShape(wedge(), true),
                        new btScaledBvhTriangleMeshShape(
                                GdxStage.keep(new btBvhTriangleMeshShape(wedge(), true)), new Vector3(1, 2, 0.8f)),
                        new btGImpactMeshShape(wedge()),
                        new btHeightfieldTerrainShape(3, 3, HEIGHTS, 1, 0, 1, 1, false),
                        new btHeightfieldTerrainShape(3, 3, HEIGHTS, 1, 0, 1, 2, true),
                        compound)
                .map(GdxStage::keep);
    }

    /** Each class of shape as it is, and at an uneven scale. */
    static Stream<Named<btCollisionShape>> shapes() {
        return Stream.concat(
                plainShapes().map(shape -> Named.of(shape.className, shape)),
                plainShapes().map(shape -> {
                    shape.setLocalScaling(new Vector3(1.5f, 0.7f, 1.2f));
                    return Named.of(shape.className + ", scaled", shape);
                }));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aShapeIsDumpedWhereRaysFindIt(btCollisionShape shape) throws IOException {
        if (shape instanceof btGImpactMeshShape mesh) {
            mesh.updateBound();
        }
        btCollisionObject object = GdxStage.keep(new btCollisionObject());
        object.setCollisionShape(shape);
        object.setWorldTransform(new Matrix4().translate(3, 1, -2).rotate(1, 3, -2, 50));
        stage.world.addCollisionObject(object);
        HandBuilt.assertSameSurface(GdxRecorder.dump(stage.world), (from, to) -> {
            ClosestRayResultCallback ray = new ClosestRayResultCallback(GdxStage.vector(from), GdxStage.vector(to));
            ray.setFlags(btTriangleRaycastCallback.EFlags.kF_UseGjkConvexCastRaytest);
            stage.world.rayTest(GdxStage.vector(from), GdxStage.vector(to), ray);
            Stage.Struck hit =
                    ray.hasHit() ? new Stage.Struck("body", ray.getClosestHitFraction() * from.distanceTo(to)) : null;
            ray.dispose();
            return hit;
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGameKeepsItsOwnTickCallback(boolean passesOn) throws IOException {
        int[] calls = {0};
        GdxStage.keep(new InternalTickCallback(stage.world, true) {
            @Override
            public void onInternalTick(btDynamicsWorld world, float seconds) {
                calls[0]++;
                if (passesOn) {
                    GdxLevel.beforeStep(world, seconds);
                }
            }
        });
        try (GdxLevel level = GdxLevel.load(Stage.scene("""
                'bodies':[{'id':'belt','shape':{'type':'box','size':[9,0.2,4]},'type':'kinematic','velocity':[1,0,0]},
                {'id':'parcel','shape':{'type':'box','size':[0.6,0.6,0.6]},'type':'dynamic','position':[0,0.4,0]}]
                """), stage.world)) {
            stage.run(60);
            assertThat(calls[0]).isEqualTo(60);
            assertThat(level.pose("parcel").position().x()).isCloseTo(passesOn ? 0.915 : 0, within(0.02));
            assertThat(level.losses().toString().contains("GdxLevel.beforeStep"))
                    .isEqualTo(!passesOn);
        }
    }
}
