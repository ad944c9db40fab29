package dev.plumbline.scene;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Query;
import dev.plumbline.core.World;
import dev.plumbline.scene.run.Asker;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.run.Effects;
import dev.plumbline.scene.run.Framer;
import dev.plumbline.scene.run.Roster;
import dev.plumbline.scene.run.Schedule;
import dev.plumbline.scene.script.Scripts;
import dev.plumbline.scene.script.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene as a world, run tick by tick. The run is a pure function of the scene. For one thread at a time. */
public final class Simulation {
    private final Scene scene;
    private final World world;
    private final Roster roster;
    private final Effects effects;
    private final Asker asker;
    private final Framer framer;
    private final Scripts scripts;
    private final List<String> warnings = new ArrayList<>();
    private final List<Action.Effect> due = new ArrayList<>();
    private Schedule schedule;

    private Simulation(Scene scene) {
        this.scene = scene;
        Definitions definitions = new Definitions(scene);
        world = definitions.world();
        roster = new Roster(world);
        effects = new Effects(world, definitions, roster, scene.streaming());
        asker = new Asker(world, definitions, roster);
        framer = new Framer(world, definitions, roster);
        schedule = new Schedule(scene.actions());
        for (Body body : scene.bodies()) {
            if (!body.reference()) {
                roster.enter(world.add(definitions.body(body)), body.type() != BodyType.STATIC);
            }
        }
        for (SceneCharacter character : scene.characters()) {
            roster.enter(world.add(definitions.character(character)).body(), true);
        }
        for (Joint joint : scene.joints()) {
            BodyId b = joint.b() == null ? null : roster.require(joint.b());
            world.add(Definitions.joint(joint, roster.require(joint.a()), b));
        }
        BodyId followed =
                scene.streaming() == null ? null : roster.find(scene.streaming().follow());
        if (followed != null) {
            effects.follow(followed);
        }
        scripts = new Scripts(new Stage(scene, world, definitions, roster, effects, asker, framer), warnings);
    }

    /**
     * The scene at tick 0: loaded and streamed.
     *
     * @throws IllegalArgumentException if the scene is not valid; {@link Validator} tells why in full
     */
    public static Simulation of(Scene scene) {
        return new Simulation(scene);
    }

    public int tick() {
        return Math.toIntExact(world.tick());
    }

    /** Runs the next tick: its actions in the file's order, its behaviours, and then the world's step. */
    public void step() {
        warnings.clear();
        schedule.at(tick() + 1, due);
        for (int i = 0; i < due.size(); i++) {
            effects.apply(due.get(i), warnings);
        }
        scripts.run(warnings);
        world.step();
    }

    /** What the present tick looks like, with the scene's queries asked. */
    public Frame frame() {
        Frame.Builder frame = Frame.builder(tick(), scripts.hash(world.hash()));
        warnings.forEach(frame::warning);
        framer.describe(scene, frame);
        for (SceneQuery query : scene.queries()) {
            frame.query(asker.ask(query));
        }
        scripts.describe(frame);
        return frame.build();
    }

    /** Asks a query that need not be among the scene's. It changes nothing. */
    public Frame.QueryResult ask(SceneQuery query) {
        return asker.ask(query);
    }

    /** The engine's form of a query as it stands now, or null while what it is attached to is out of the world. */
    public @Nullable Query query(SceneQuery query) {
        return asker.query(query);
    }

    /** The world that it steps. Each body's name is its id in the scene. */
    public World world() {
        return world;
    }

    /** The handle of a body or of a character's body, loaded or not. Null once it is removed, or until it is added. */
    public @Nullable BodyId body(String id) {
        return roster.find(id);
    }

    /** Replaces the scene's actions for the ticks still to come. */
    public void replaceActions(List<Action> actions) {
        schedule = new Schedule(actions);
    }

    /** Whether frames list each character's casts and decisions. It changes no result. */
    public void traceCharacters(boolean on) {
        world.traceCharacters(on);
    }

    public Checkpoint checkpoint() {
        return new Checkpoint(world.snapshot(), roster.save(), scripts.save(), warnings);
    }

    /** Goes to a checkpoint of this simulation, or of one whose scene differs at most in its actions. */
    public void restore(Checkpoint checkpoint) {
        scripts.restore(checkpoint.scripts);
        world.restore(checkpoint.world);
        roster.restore(checkpoint.roster);
        warnings.clear();
        warnings.addAll(checkpoint.warnings);
    }
}
