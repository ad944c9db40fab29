package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RayTestFlag;
import com.jme3.bullet.collision.shapes.Box2dShape;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.ConeCollisionShape;
import com.jme3.bullet.collision.shapes.ConicalFrustum;
import com.jme3.bullet.collision.shapes.Convex2dShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.GImpactCollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.MinkowskiSum;
import com.jme3.bullet.collision.shapes.MultiSphere;
import com.jme3.bullet.collision.shapes.SimplexCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.SphericalSegment;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import dev.plumbline.plugins.minie.MinieRecorder;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A space that a game built by hand is read as it is. */
class MinieWorldTest {
    static {
        MinieGame.loadNatives();
    }

    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);

    private static IndexedMesh wedge() {
        return new IndexedMesh(
                BufferUtils.createFloatBuffer(HandBuilt.WEDGE), BufferUtils.createIntBuffer(HandBuilt.WEDGE_FACES));
    }

    private static Stream<CollisionShape> plainShapes() {
        CompoundCollisionShape compound = new CompoundCollisionShape();
        compound.addChildShape(
                new BoxCollisionShape(0.5f, 0.3f, 0.8f),
                new Vector3f(1, 0.5f, 0),
                new Quaternion().fromAngles(0.3f, 0.5f, 0).toRotationMatrix());
        compound.addChildShape(new HullCollisionShape(HandBuilt.WEDGE), -2, 0, 0.5f);
        return Stream.of(
                new BoxCollisionShape(0.5f, 1, 1.5f),
                new SphereCollisionShape(0.8f),
                new CapsuleCollisionShape(0.5f, 1, 0),
                new CapsuleCollisionShape(0.5f, 1, 2),
                new CylinderCollisionShape(0.6f, 2, 0),
                new CylinderCollisionShape(0.6f, 2, 1),
                new CylinderCollisionShape(0.6f, 2, 2),
                new ConeCollisionShape(0.7f, 2, 0),
                new ConicalFrustum(0.4f, 0.8f, 1.5f),
                new SphericalSegment(0.9f),
                new HullCollisionShape(HandBuilt.WEDGE),
                new MultiSphere(new Vector3f[] {Vector3f.ZERO, Vector3f.UNIT_X}, 0.6f, 0.3f),
                new MinkowskiSum(new BoxCollisionShape(0.5f), new SphereCollisionShape(0.3f)),
                new SimplexCollisionShape(
                        Vector3f.ZERO, new Vector3f(2, 0, 0), new Vector3f(0, 2, 0), new Vector3f(0, 0, 2)),
                new Box2dShape(1, 0.5f),
                new Convex2dShape(new Box2dShape(1, 0.5f)),
                new MeshCollisionShape(true, wedge()),
                new GImpactCollisionShape(wedge()),
                new HeightfieldCollisionShape(HandBuilt.HEIGHTS),
                new HeightfieldCollisionShape(
                        3, 3, HandBuilt.HEIGHTS, new Vector3f(1, 1, 1), 2, false, false, true, false),
                compound);
    }

    /** Each class of shape as it is, and at the most uneven scale that it takes. */
    static Stream<Named<CollisionShape>> shapes() {
        return Stream.concat(
                        plainShapes(),
                        plainShapes()
                                .flatMap(shape -> Stream.of(
                                                new Vector3f(1.5f, 0.7f, 1.2f),
                                                new Vector3f(1.5f, 0.7f, 1.5f),
                                                new Vector3f(1.5f, 1.5f, 1.5f))
                                        .filter(shape::canScale)
                                        .limit(1)
                                        .map(scale -> {
                                            shape.setScale(scale);
                                            return shape;
                                        })))
                .map(shape -> Named.of(shape.getClass().getSimpleName() + " " + shape.getScale(null), shape));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aShapeIsDumpedWhereRaysFindIt(CollisionShape shape) throws IOException {
        // Bullet's quick ray cuts a diamond height field along other diagonals than its contacts do.
        space.setRayTestFlags(RayTestFlag.GjkRaytest | RayTestFlag.DisableHeightfieldAccelerator);
        PhysicsRigidBody body = new PhysicsRigidBody(shape, 0);
        body.setPhysicsLocation(new Vector3f(3, 1, -2));
        if (!(shape instanceof HeightfieldCollisionShape)) {
            body.setPhysicsRotation(new Quaternion().fromAngles(0.2f, 0.7f, -0.4f));
        }
        space.add(body);
        HandBuilt.assertSameSurface(
                MinieRecorder.dump(space),
                (from, to) -> space.rayTest(MinieStage.vector(from), MinieStage.vector(to)).stream()
                        .findFirst()
                        .map(hit -> new Stage.Struck("body", hit.getHitFraction() * from.distanceTo(to)))
                        .orElse(null));
    }

    @Test
    void aDumpFallsAndSlowsAsTheSpaceDoes() throws IOException {
        PhysicsRigidBody kite = new PhysicsRigidBody(new SphereCollisionShape(0.5f), 3);
        space.add(kite);
        kite.setGravity(new Vector3f(0, -2, 0));
        kite.setDamping(0.5f, 0.2f);
        kite.setAngularFactor(0);
        kite.setLinearVelocity(new Vector3f(4, 0, 0));
        Scene dump = MinieRecorder.dump(space).scene();
        Simulation ours = Simulation.of(dump);
        for (int tick = 0; tick < 60; tick++) {
            ours.step();
            space.update(1 / 60f, 0);
        }
        Body body = dump.bodies().require("body");
        assertThat(body.mass()).isEqualTo(3);
        assertThat(body.lockRotation()).isTrue();
        assertThat(ours.frame().stateOf(body).position().x()).isCloseTo(kite.getPhysicsLocation().x, within(0.03));
        assertThat(ours.frame().stateOf(body).position().y()).isCloseTo(kite.getPhysicsLocation().y, within(0.03));
    }
}
