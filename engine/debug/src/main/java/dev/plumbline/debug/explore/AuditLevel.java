package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.run.PairRulings;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene as the audit walks it: what blocks its character and where, with all groups loaded, and the search's grid. */
final class AuditLevel {
    /** The mover is the same at any tick rate, so the search has its own. */
    static final int RATE = 60;

    /** What never moves, or is too heavy to push. */
    static final int FIXED = 0;
    /** What moves or can be pushed, where it starts. */
    static final int LOOSE = 1;
    /** A body with a path, at a later key. */
    static final int STOP = 2;

    /** The side of a cell, in radii. Its diagonal is less than the character's width, so no wall lies within one. */
    private static final double CELL = 1.4;

    private static final double SETTLING_SECONDS = 2;
    private static final int MOST_STOPS = 8;
    /** How far below everything a fall has no end, in metres. */
    private static final double ABYSS = 3;

    /** A body at one pose. */
    record Solid(Body body, Shape shape, Pose pose, int layer) {
        BodyDef def() {
            return BodyDef.of(shape)
                    .name(body.id())
                    .position(pose.position())
                    .rotation(pose.rotation())
                    .layer(layer);
        }
    }

    final Scene scene;
    final SceneCharacter hero;
    /** In the order that a worker's world has them, so that a body's index there is its index here. */
    final List<Solid> solids = new ArrayList<>();

    final BodySet killZones = new BodySet();
    final List<Solid> killers = new ArrayList<>();
    final boolean hasKillZones;
    /** The grid's axes, as the rotation that takes Y to the character's up. */
    final Quat frame;

    final Vec3 up;
    final Vec3 east;
    final Vec3 south;
    final double cell;
    final double gravity;

    /** The start, in the grid's coordinates. */
    final Vec3 gridStart;

    /** How far the character reaches from its axis, whichever way it faces, in metres. */
    final double reach;

    /** Further than the character gets from a place by one of the search's jumps or falls, in metres. */
    final double flight;

    /** The highest that a jump lifts its feet. */
    final double apex;
    /** Crouching only ever lets it do more, so the search is made at this height. */
    final double crouched;
    /** Around all solids, in the grid's axes. */
    final Bounds extent;
    /** How long the scene's dynamic bodies were given to come to rest, in seconds. */
    final double settling;

    /** The cosine of the steepest slope that the character walks on. */
    final double walkable;

    private final PairRulings rulings;

    /** The scene's origin, in the grid's coordinates. */
    private final Vec3 gridOrigin;

    AuditLevel(Scene scene, SceneCharacter hero) {
        this.scene = scene;
        rulings = new PairRulings(scene);
        walkable = CharacterDef.walkableCosine(hero.maxSlope());
        this.hero = hero;
        World probe = new World();
        CharacterBody standing = probe.add(character(hero, hero.height()).rotation(Quat.IDENTITY));
        frame = probe.rotation(standing.body());
        up = standing.up();
        east = frame.rotate(Vec3.X);
        south = frame.rotate(Vec3.Z);
        cell = CELL * hero.radius();
        gravity = scene.settings().gravity().length();
        apex = gravity > 0 ? Math.min(100, hero.jumpSpeed() * hero.jumpSpeed() / (2 * gravity)) : 0;
        standing.resize(Math.min(hero.height(), hero.crouchHeight()));
        crouched = standing.height();
        boolean settles = scene.bodies().stream().anyMatch(body -> body.type() == BodyType.DYNAMIC && blocks(body));
        settling = settles ? SETTLING_SECONDS : 0;
        addSolids(settles ? settled() : null);
        hasKillZones = !killZones.bodies().isEmpty();
        Vec3 start = frame.inverse().rotate(hero.position());
        extent = solids.stream().map(this::bounds).reduce(new Bounds(start, start), Bounds::union);
        gridOrigin = new Vec3(
                cell / 2 - hero.position().dot(east),
                0,
                cell / 2 - hero.position().dot(south));
        gridStart = toGrid(hero.position());
        reach = hero.radius() * (isBox() ? Math.sqrt(2) : 1);
        flight = Math.min(BlindJump.FAR * hero.walkSpeed(), range(-extent.size().y())) + Plain.WIDE * cell;
    }

    /** A rigid character is explored as a mover that takes only the steps that its round base rolls over. */
    static CharacterDef character(SceneCharacter settings, double height) {

        boolean box = settings.shape() == SceneCharacter.Form.BOX;
        CharacterDef def =
                CharacterDef.of(settings.type() == SceneCharacter.Type.AXIS ? CharacterType.AXIS : CharacterType.MOVER);
        return (box ? def.box(settings.radius(), height) : def.capsule(settings.radius(), height))
                .name(settings.id())
                .position(settings.position())
                .rotation(settings.rotation().quat())
                .up(settings.up())
                .stepHeight(stepHeight(settings))
                .maxSlope(settings.maxSlope())
                .snapDistance(settings.snapDistance())
                .jumpSpeed(settings.jumpSpeed())
                .innerBody(false);
    }

    private static double stepHeight(SceneCharacter character) {
        if (character.type() != SceneCharacter.Type.RIGID) {
            return character.stepHeight();
        }
        return CharacterSolid.isBox(character) ? 0 : character.radius() / 4;
    }

    boolean isBox() {
        return CharacterSolid.isBox(hero);
    }

    /** The character's shape at a height, less a margin all round. */
    Shape shape(double height, double margin) {
        return CharacterSolid.of(hero.withRadius(hero.radius() - margin), Pose.IDENTITY, height - 2 * margin)
                .collider();
    }

    double height(Vec3 point) {
        return point.dot(up);
    }

    Vec3 level(Vec3 v) {
        return v.minus(up.times(v.dot(up)));
    }

    double apart(Vec3 a, Vec3 b) {
        return level(a.minus(b)).length();
    }

    Vec3 above(Vec3 point, double metres) {
        return point.plus(up.times(metres));
    }

    /** A point in the grid's coordinates: metres east, up and south, in which the start is over the middle of cell 0, 0. */
    Vec3 toGrid(Vec3 point) {
        return new Vec3(point.dot(east) + gridOrigin.x(), height(point), point.dot(south) + gridOrigin.z());
    }

    Vec3 toWorld(Vec3 onGrid) {
        double x = onGrid.x() - gridOrigin.x();
        double y = onGrid.y();
        double z = onGrid.z() - gridOrigin.z();
        return new Vec3(
                x * east.x() + y * up.x() + z * south.x(),
                x * east.y() + y * up.y() + z * south.y(),
                x * east.z() + y * up.z() + z * south.z());
    }

    /** The column or row at so many metres along the grid. */
    int cellAt(double metres) {
        return (int) Math.floor(metres / cell);
    }

    int column(Vec3 point) {
        return cellAt(toGrid(point).x());
    }

    int row(Vec3 point) {
        return cellAt(toGrid(point).z());
    }

    /** Further than any two points of the level are apart. */
    double span() {
        return extent.size().length() + 1;
    }

    /** How far a jump goes before it has come down to so many metres above its start. */
    double range(double rise) {
        return gravity > 0
                ? hero.walkSpeed() * (hero.jumpSpeed() + Math.sqrt(2 * gravity * Math.max(0, apex - rise))) / gravity
                : 0;
    }

    /** A fall past this height never ends. */
    double bottom() {
        return extent.min().y() - ABYSS;
    }

    boolean isWalkable(Vec3 normal) {
        return normal.dot(up) >= walkable;
    }

    boolean hasLoose() {
        return solids.stream().anyMatch(solid -> solid.layer() != FIXED);
    }

    private boolean blocks(Body body) {
        return !body.reference() && rulings.of(hero, body).stopsFirst();
    }

    private Simulation settled() {
        Simulation simulation = Simulation.of(scene.withActions(List.of())
                .withStreaming(null)
                .withBehaviours(Items.empty())
                .withGroups(scene.groups().map(group -> group.withLoaded(true))));
        while (simulation.tick() < SETTLING_SECONDS * scene.settings().tickRate()) {
            WorkerThread.stopIfInterrupted();
            simulation.step();
        }
        return simulation;
    }

    private void addSolids(@Nullable Simulation settled) {
        Set<String> changing = References.ids(scene, EnumSet.of(Section.ACTIONS, Section.JOINTS));
        Set<String> scripted = References.ids(scene, EnumSet.of(Section.BEHAVIOURS));
        for (Body body : scene.bodies()) {
            if (body.killZone() && !body.reference()) {
                killers.add(start(body, FIXED));
                killZones.add(start(body, FIXED).def());
            }
            if (!blocks(body)) {
                continue;
            }
            BodyId id = settled == null ? null : settled.body(body.id());
            if (body.type() == BodyType.DYNAMIC && settled != null && id != null) {
                World world = settled.world();
                // Its friction with a floor of the default, against the force that the character has.
                boolean light = world.mass(id) * gravity * Math.sqrt(0.6 * body.friction()) < hero.pushForce();
                int layer = light || changing.contains(body.id()) ? LOOSE : FIXED;
                solids.add(new Solid(
                        body,
                        Shapes.build(scene, body.shape()),
                        new Pose(world.position(id), world.rotation(id)),
                        layer));
            } else {
                boolean moves = body.type() == BodyType.KINEMATIC
                        && (body.path() != null || changing.contains(body.id()) || scripted.contains(body.id()));
                solids.add(start(body, moves ? LOOSE : FIXED));
                addStops(body);
            }
        }
    }

    Solid start(Body body, int layer) {
        return new Solid(body, Shapes.build(scene, body.shape()), body.startPose(), layer);
    }

    private void addStops(Body body) {
        List<MotionPath.Key> keys =
                body.path() == null ? List.of() : body.path().keys();
        Set<Solid> stops = new LinkedHashSet<>();
        int count = Math.min(MOST_STOPS, keys.size() - 1);
        for (int i = 1; i <= count; i++) {
            MotionPath.Key key = keys.get(i * (keys.size() - 1) / count);
            Rotation rotation = key.rotation() == null ? body.startRotation() : key.rotation();
            stops.add(new Solid(
                    body, Shapes.build(scene, body.shape()), new Pose(key.position(), rotation.quat()), STOP));
        }
        stops.remove(start(body, STOP));
        solids.addAll(stops);
    }

    /** A box around a solid, in the grid's axes. */
    Bounds bounds(Solid solid) {
        return solid.shape().bounds().transformed(new Pose(Vec3.ZERO, frame.inverse()).times(solid.pose()));
    }
}
