package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexFlags;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxCombineModeEnum;
import physx.physics.PxContactPair;
import physx.physics.PxContactPairHeader;
import physx.physics.PxFilterData;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxMaterial;
import physx.physics.PxOverlapBuffer10;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxRaycastHit;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxShape;
import physx.physics.PxSimulationEventCallbackImpl;
import physx.physics.PxSweepBuffer10;
import physx.physics.PxSweepHit;
import physx.support.NativeArrayHelpers;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;

/** A scene on PhysX 5, through physx-jni. */
final class PhysxTrial implements Trial {
    private static final int VERSION = PxTopLevelFunctions.getPHYSICS_VERSION();
    private static final PxTolerancesScale SCALE = new PxTolerancesScale();
    private static final PxPhysics PHYSICS = PxTopLevelFunctions.CreatePhysics(
            VERSION,
            PxTopLevelFunctions.CreateFoundation(VERSION, new PxDefaultAllocator(), new PxDefaultErrorCallback()),
            SCALE);

    /** Its capsules lie along X. */
    private static final Quat UPRIGHT = Quat.fromAngles(0, 0, 90);

    /** The binding's filter adds a shape's third word to the flags of its pairs. */
    private static final int THOROUGH_PAIRS = PxPairFlagEnum.eDETECT_CCD_CONTACT.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_PERSISTS.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_LOST.value;

    private record Asked(
            SceneQuery.Type type,
            PxVec3 origin,
            PxVec3 direction,
            float distance,
            @Nullable PxGeometry shape,
            PxTransform pose) {}

    private final Scene scene;
    private final PxDefaultCpuDispatcher dispatcher;
    private final PxScene world;
    private final Map<ShapeDef, PxGeometry> geometries = new HashMap<>();
    private final List<PxRigidActor> actors = new ArrayList<>();
    private final Asked[] queries;
    private final PxRaycastBuffer10 rayBuffer = new PxRaycastBuffer10();
    private final PxSweepBuffer10 sweepBuffer = new PxSweepBuffer10();
    private final PxOverlapBuffer10 overlapBuffer = new PxOverlapBuffer10();
    private final PxRaycastHit rayHit = rayBuffer.getBlock();
    private final PxSweepHit sweepHit = sweepBuffer.getBlock();
    private final PxHitFlags bothSides =
            new PxHitFlags((short) (PxHitFlagEnum.eDEFAULT.value | PxHitFlagEnum.eMESH_BOTH_SIDES.value));
    double sink;

    private final boolean thorough;
    private final PxSimulationEventCallbackImpl listener = new PxSimulationEventCallbackImpl() {
        @Override
        public void onContact(PxContactPairHeader header, PxContactPair pairs, int count) {
            reports += count;
        }
    };
    private long reports;

    /** A thorough trial sweeps fast bodies and reports contacts, as Plumbline always does. */
    PhysxTrial(Scene scene, int threads, boolean thorough) {
        this.scene = scene;
        this.thorough = thorough;
        // With no workers it runs on the calling thread, which otherwise only waits.
        dispatcher = PxTopLevelFunctions.DefaultCpuDispatcherCreate(threads == 1 ? 0 : threads);
        PxSceneDesc description = new PxSceneDesc(SCALE);
        description.setGravity(vector(scene.settings().gravity()));
        description.setCpuDispatcher(dispatcher);
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        if (thorough) {
            description.getFlags().raise(PxSceneFlagEnum.eENABLE_CCD);
            description.setSimulationEventCallback(listener);
        }
        world = PHYSICS.createScene(description);
        Map<List<Double>, PxMaterial> materials = new HashMap<>();
        for (Body body : scene.bodies()) {
            add(body, materials.computeIfAbsent(List.of(body.friction(), body.restitution()), key -> material(body)));
        }
        world.forceDynamicTreeRebuild(true, true);
        queries = scene.queries().stream().map(this::prepare).toArray(Asked[]::new);
        dropTouches(rayBuffer.getTouches());
        dropTouches(sweepBuffer.getTouches());
        if (rayBuffer.getMaxNbTouches() != 0 || sweepBuffer.getMaxNbTouches() != 0) {
            throw new IllegalStateException("the layout of PhysX's hit buffers is not as expected");
        }
    }

    /**
     * PhysX searches for the nearest hit alone only if a buffer has no room for touches. The binding cannot make such a
     * buffer, so this zeroes the count that stands 8 bytes before the touches.
     */
    private static void dropTouches(NativeObject touches) {
        NativeArrayHelpers.setU32At(NativeObject.wrapPointer(touches.getAddress() - 8), 0, 0);
    }

    private static PxMaterial material(Body body) {
        PxMaterial material =
                PHYSICS.createMaterial((float) body.friction(), (float) body.friction(), (float) body.restitution());
        material.setRestitutionCombineMode(PxCombineModeEnum.eMAX);
        return material;
    }

    private void add(Body body, PxMaterial material) {
        PxShape shape = PHYSICS.createShape(geometry(body.shape()), material, true);
        shape.setLocalPose(pose(Vec3.ZERO, turnOf(body.shape())));
        shape.setSimulationFilterData(new PxFilterData(1, 1, thorough ? THOROUGH_PAIRS : 0, 0));
        PxTransform pose = pose(body.position(), body.rotation().quat());
        PxRigidActor actor =
                body.type() == BodyType.DYNAMIC ? PHYSICS.createRigidDynamic(pose) : PHYSICS.createRigidStatic(pose);
        actor.attachShape(shape);
        if (actor instanceof PxRigidDynamic dynamic) {
            PxRigidBodyExt.updateMassAndInertia(dynamic, (float) body.density());
            dynamic.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_CCD, thorough);
            if (!scene.settings().sleep()) {
                dynamic.setSleepThreshold(0);
            }
        }
        actors.add(actor);
        world.addActor(actor);
    }

    private Asked prepare(SceneQuery query) {
        ShapeDef shape = query.shape();
        return new Asked(
                query.type(),
                vector(query.origin()),
                vector(query.direction().normalized()),
                (float) query.distance(),
                shape == null ? null : geometry(shape),
                pose(query.origin(), shape == null ? Quat.IDENTITY : turnOf(shape)));
    }

    private Quat turnOf(ShapeDef shape) {
        return scene.resolve(shape) instanceof ShapeDef.Capsule ? UPRIGHT : Quat.IDENTITY;
    }

    private PxGeometry geometry(ShapeDef shape) {
        return geometries.computeIfAbsent(scene.resolve(shape), PhysxTrial::cook);
    }

    private static PxGeometry cook(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            Vec3 half = box.size().times(0.5);
            return new PxBoxGeometry((float) half.x(), (float) half.y(), (float) half.z());
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return new PxSphereGeometry((float) sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return new PxCapsuleGeometry((float) capsule.radius(), (float) (capsule.height() / 2 - capsule.radius()));
        } else if (shape instanceof ShapeDef.Hull hull) {
            PxConvexMeshDesc description = new PxConvexMeshDesc();
            description.setPoints(points(hull.points()));
            description.setFlags(new PxConvexFlags((short) PxConvexFlagEnum.eCOMPUTE_CONVEX.value));
            return new PxConvexMeshGeometry(
                    PxTopLevelFunctions.CreateConvexMesh(new PxCookingParams(SCALE), description));
        }
        if (!(shape instanceof ShapeDef.Mesh mesh)) {
            throw new IllegalArgumentException("the trial takes no " + shape);
        }
        PxArray_PxU32 indices = new PxArray_PxU32();
        Arrays.stream(mesh.triangles()).forEach(indices::pushBack);
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        description.setPoints(points(mesh.vertices()));
        description.setTriangles(triples(indices.begin(), mesh.triangleCount()));
        return new PxTriangleMeshGeometry(
                PxTopLevelFunctions.CreateTriangleMesh(new PxCookingParams(SCALE), description));
    }

    private static PxBoundedData points(double[] coordinates) {
        PxArray_PxVec3 points = new PxArray_PxVec3();
        Vec3.listOf(coordinates).forEach(point -> points.pushBack(vector(point)));
        return triples(points.begin(), points.size());
    }

    private static PxBoundedData triples(NativeObject first, int count) {
        PxBoundedData data = new PxBoundedData();
        data.setCount(count);
        data.setStride(3 * Integer.BYTES);
        data.setData(first);
        return data;
    }

    private static PxVec3 vector(Vec3 v) {
        return new PxVec3((float) v.x(), (float) v.y(), (float) v.z());
    }

    private static PxTransform pose(Vec3 position, Quat q) {
        return new PxTransform(
                vector(position), new PxQuat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()));
    }

    @Override
    public void step() {
        world.simulate((float) (1 / scene.settings().tickRate()));
        world.fetchResults(true);
    }

    @Override
    public long reports() {
        return reports;
    }

    @Override
    public int ask() {
        int count = 0;
        for (Asked query : queries) {
            if (query.type == SceneQuery.Type.RAY) {
                if (world.raycast(query.origin, query.direction, query.distance, rayBuffer, bothSides)) {
                    sink += rayHit.getActor().getAddress() + (double) rayHit.getDistance();
                    count++;
                }
            } else if (query.type == SceneQuery.Type.SWEEP) {
                if (world.sweep(query.shape, query.pose, query.direction, query.distance, sweepBuffer, bothSides)) {
                    sink += sweepHit.getActor().getAddress() + (double) sweepHit.getDistance();
                    count++;
                }
            } else if (world.overlap(query.shape, query.pose, overlapBuffer)) {
                int touches = overlapBuffer.getNbAnyHits();
                for (int i = 0; i < touches; i++) {
                    sink += (double) overlapBuffer.getAnyHit(i).getActor().getAddress();
                }
                count += touches;
            }
        }
        return count;
    }

    @Override
    public double meanHeight() {
        return actors.stream()
                .filter(PxRigidDynamic.class::isInstance)
                .mapToDouble(actor -> actor.getGlobalPose().getP().getY())
                .average()
                .orElse(0);
    }

    @Override
    public void close() {
        actors.forEach(PxRigidActor::release);
        world.release();
        dispatcher.destroy();
    }
}
