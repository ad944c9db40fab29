package dev.plumbline.benchmarks;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.HeightFieldShapeSettings;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.ShapeCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Triangle;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import com.github.stephengold.joltjni.enumerate.EMotionQuality;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import com.github.stephengold.joltjni.readonly.ConstBody;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;

/** A scene on Jolt 5, through jolt-jni. */
final class JoltTrial implements Trial {
    private static final int STILL = 0;
    private static final int MOVING = 1;
    private static final int MAX_PAIRS = 65_536;
    private static final int MAX_JOBS = 2048;
    private static final int MAX_BARRIERS = 8;

    static {
        Natives.load("/linux/x86-64/com/github/stephengold/libjoltjni.so");
        Jolt.registerDefaultAllocator();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final Scene scene;
    private final PhysicsSystem world = new PhysicsSystem();
    private final TempAllocatorImpl memory = new TempAllocatorImpl(128 << 20);
    private final JobSystem jobs;
    private final Map<ShapeDef, ShapeRefC> shapes = new HashMap<>();
    private final List<ConstBody> dynamic = new ArrayList<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final Map<String, Walker> walkersById = new HashMap<>();
    private final List<IntSupplier> queries = new ArrayList<>();
    private final BroadPhaseLayerFilter anyTree = new BroadPhaseLayerFilter();
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final BodyFilter anyBody = new BodyFilter();
    private final ShapeFilter anyShape = new ShapeFilter();
    private final ShapeCastSettings sweepSettings = new ShapeCastSettings();
    private final CollideShapeSettings overlapSettings = new CollideShapeSettings();
    private int tick;
    private int nextAction;
    double sink;

    private final boolean thorough;
    private final Listener listener = new Listener();
    private long reports;

    private final class Listener extends CustomContactListener {
        @Override
        public void onContactAdded(long a, long b, long manifold, long settings) {
            reports++;
        }

        @Override
        public void onContactPersisted(long a, long b, long manifold, long settings) {
            reports++;
        }

        @Override
        public void onContactRemoved(long pair) {
            reports++;
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // The binding takes the ordinal.
        public int onContactValidate(long a, long b, double x, double y, double z, long result) {
            return ValidateResult.AcceptAllContactsForThisBodyPair.ordinal();
        }
    }

    /** A thorough trial sweeps fast bodies and reports contacts, as Plumbline always does. */
    JoltTrial(Scene scene, int threads, boolean thorough) {
        this.scene = scene;
        this.thorough = thorough;
        jobs = threads == 1
                ? new JobSystemSingleThreaded(MAX_JOBS)
                : new JobSystemThreadPool(MAX_JOBS, MAX_BARRIERS, threads - 1);
        world.init(
                scene.bodies().size() + 1,
                0,
                MAX_PAIRS,
                MAX_PAIRS,
                new MapObj2Bp(2, 2).add(STILL, STILL).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(STILL, STILL),
                new ObjVsObjFilter(2).disablePair(STILL, STILL));
        if (thorough) {
            world.setContactListener(listener);
        }
        scene.bodies().forEach(this::add);
        world.optimizeBroadPhase();
        for (SceneCharacter character : scene.characters()) {
            Walker walker = new Walker(character);
            walkers.add(walker);
            walkersById.put(character.id(), walker);
        }
        sweepSettings.setBackFaceModeTriangles(EBackFaceMode.CollideWithBackFaces);
        overlapSettings.setBackFaceMode(EBackFaceMode.CollideWithBackFaces);
    }

    private void add(Body body) {
        boolean moves = body.type() == BodyType.DYNAMIC;
        var q = body.rotation().quat();
        try (BodyCreationSettings settings = new BodyCreationSettings(
                shape(body.shape()),
                place(body.position()),
                new Quat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()),
                moves ? EMotionType.Dynamic : EMotionType.Static,
                moves ? MOVING : STILL)) {
            settings.setFriction((float) body.friction());
            settings.setRestitution((float) body.restitution());
            settings.setLinearDamping((float) body.linearDamping());
            settings.setAllowSleeping(scene.settings().sleep());
            settings.setMotionQuality(thorough ? EMotionQuality.LinearCast : EMotionQuality.Discrete);
            ConstBody made = world.getBodyInterface().createBody(settings);
            world.getBodyInterface().addBody(made, moves ? EActivation.Activate : EActivation.DontActivate);
            if (moves) {
                dynamic.add(made);
            }
        }
    }

    private ConstShape shape(ShapeDef shape) {
        return shapes.computeIfAbsent(scene.resolve(shape), JoltTrial::build).getPtr();
    }

    private static ShapeRefC build(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            return new BoxShape(vector(box.size().times(0.5))).toRefC();
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return new SphereShape((float) sphere.radius()).toRefC();
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return new CapsuleShape((float) (capsule.height() / 2 - capsule.radius()), (float) capsule.radius())
                    .toRefC();
        } else if (shape instanceof ShapeDef.Hull hull) {
            return new ConvexHullShapeSettings(points(hull.points())).create().get();
        } else if (shape instanceof ShapeDef.HeightField field) {
            return heightField(field.grid());
        }
        if (!(shape instanceof ShapeDef.Mesh mesh)) {
            throw new IllegalArgumentException("the trial takes no " + shape);
        }
        List<Vec3Arg> vertices = points(mesh.vertices());
        int[] corners = mesh.triangles();
        List<Triangle> triangles = new ArrayList<>();
        for (int at = 0; at < corners.length; at += 3) {
            triangles.add(new Triangle(
                    vertices.get(corners[at]), vertices.get(corners[at + 1]), vertices.get(corners[at + 2])));
        }
        return new MeshShapeSettings(triangles).create().get();
    }

    /** The grid is square, with rising diagonals and no holes. */
    private static ShapeRefC heightField(HeightGrid grid) {
        int side = grid.columns();
        float[] heights = new float[side * side];
        for (int at = 0; at < heights.length; at++) {
            heights[at] = (float) grid.height(at % side, at / side);
        }
        Vec3 corner = new Vec3(-grid.sizeX() / 2, 0, -grid.sizeZ() / 2);
        Vec3 steps = new Vec3(grid.sizeX() / (side - 1), 1, grid.sizeZ() / (side - 1));
        return new HeightFieldShapeSettings(heights, corner, steps, side)
                .create()
                .get();
    }

    private static List<Vec3Arg> points(double[] coordinates) {
        return dev.plumbline.core.Vec3.listOf(coordinates).stream()
                .<Vec3Arg>map(JoltTrial::vector)
                .toList();
    }

    private static Vec3 vector(dev.plumbline.core.Vec3 v) {
        return new Vec3(v.x(), v.y(), v.z());
    }

    private static RVec3 place(dev.plumbline.core.Vec3 v) {
        return new RVec3(v.x(), v.y(), v.z());
    }

    @Override
    public void step() {
        tick++;
        float seconds = (float) (1 / scene.settings().tickRate());
        for (List<Action> actions = scene.actions();
                nextAction < actions.size() && actions.get(nextAction).tick() == tick;
                nextAction++) {
            Action.Walk walk = (Action.Walk) actions.get(nextAction).effect();
            Objects.requireNonNull(walkersById.get(walk.target())).velocity = vector(walk.velocity());
        }
        for (Walker walker : walkers) {
            walker.update(seconds);
        }
        world.update(seconds, 1, memory, jobs);
    }

    /** Its results and collectors cannot be reset, so each round has new ones. */
    @Override
    public void prepareQueries() {
        queries.clear();
        NarrowPhaseQuery search = world.getNarrowPhaseQueryNoLock();
        for (SceneQuery query : scene.queries()) {
            queries.add(
                    switch (query.type()) {
                        case RAY -> ray(search, query);
                        case SWEEP -> sweep(search, query);
                        case OVERLAP -> overlap(search, query);
                    });
        }
    }

    private IntSupplier ray(NarrowPhaseQuery search, SceneQuery query) {
        RRayCast ray = new RRayCast(
                place(query.origin()), vector(query.direction().normalized().times(query.distance())));
        RayCastResult hit = new RayCastResult();
        return () -> {
            if (!search.castRay(ray, hit, anyTree, anyLayer, anyBody)) {
                return 0;
            }
            sink += hit.getBodyId() + (double) hit.getFraction();
            return 1;
        };
    }

    private IntSupplier sweep(NarrowPhaseQuery search, SceneQuery query) {
        RVec3 origin = place(query.origin());
        RShapeCast cast = new RShapeCast(
                shape(Objects.requireNonNull(query.shape())),
                Vec3.sOne(),
                RMat44.sTranslation(origin),
                vector(query.direction().normalized().times(query.distance())));
        ClosestHitCastShapeCollector nearest = new ClosestHitCastShapeCollector();
        return () -> {
            search.castShape(cast, sweepSettings, origin, nearest, anyTree, anyLayer, anyBody, anyShape);
            if (!nearest.hadHit()) {
                return 0;
            }
            ShapeCastResult hit = nearest.getHit();
            sink += hit.getBodyId2() + (double) hit.getFraction();
            return 1;
        };
    }

    private IntSupplier overlap(NarrowPhaseQuery search, SceneQuery query) {
        RVec3 origin = place(query.origin());
        RMat44 pose = RMat44.sTranslation(origin);
        Vec3 scale = Vec3.sOne();
        ConstShape shape = shape(Objects.requireNonNull(query.shape()));
        AllHitCollideShapeCollector all = new AllHitCollideShapeCollector();
        return () -> {
            search.collideShape(shape, scale, pose, overlapSettings, origin, all, anyTree, anyLayer, anyBody, anyShape);
            // It lists every triangle, those of one body together.
            int bodies = 0;
            int last = -1;
            for (CollideShapeResult hit : all.getHits()) {
                int body = hit.getBodyId2();
                bodies += body == last ? 0 : 1;
                last = body;
            }
            return bodies;
        };
    }

    @Override
    public long reports() {
        return reports;
    }

    @Override
    public int ask() {
        int count = 0;
        for (IntSupplier query : queries) {
            count += query.getAsInt();
        }
        return count;
    }

    @Override
    public double meanHeight() {
        return (walkers.isEmpty()
                        ? dynamic.stream().map(ConstBody::getPosition)
                        : walkers.stream().map(walker -> walker.character.getPosition()))
                .mapToDouble(RVec3::yy)
                .average()
                .orElse(0);
    }

    @Override
    public void close() {
        jobs.close();
        memory.close();
    }

    /** A CharacterVirtual, with stairs and sticking to the floor, driven as Jolt's own samples drive it. */
    private final class Walker {
        final CharacterVirtual character;
        Vec3 velocity = new Vec3();
        private final ExtendedUpdateSettings steps = new ExtendedUpdateSettings();
        private final Vec3 gravity = vector(scene.settings().gravity());

        Walker(SceneCharacter given) {
            CharacterVirtualSettings settings = new CharacterVirtualSettings();
            settings.setShape(shape(new ShapeDef.Capsule(given.radius(), given.height())));
            settings.setShapeOffset(new Vec3(0, given.height() / 2, 0));
            settings.setMaxSlopeAngle((float) Math.toRadians(given.maxSlope()));
            character = new CharacterVirtual(settings, place(given.position()), new Quat(), 0, world);
            steps.setWalkStairsStepUp(new Vec3(0, given.stepHeight(), 0));
            steps.setStickToFloorStepDown(new Vec3(0, -given.snapDistance(), 0));
        }

        void update(float seconds) {
            float rise = character.getGroundState() == EGroundState.OnGround
                    ? 0
                    : character.getLinearVelocity().getY();
            velocity.setY(rise + gravity.getY() * seconds);
            character.setLinearVelocity(velocity);
            character.extendedUpdate(seconds, gravity, steps, anyTree, anyLayer, anyBody, anyShape, memory);
        }
    }
}
