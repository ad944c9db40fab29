package dev.plumbline.scene;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.Query;
import dev.plumbline.core.World;
import dev.plumbline.scene.simulation.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene as a world, run tick by tick. The run is a pure function of the scene. For one thread at a time. */
public final class Simulation {
    private final SceneWorld running;

    private Simulation(Scene scene) {
        running = new SceneWorld(scene);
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
        return running.tick();
    }

    /** Runs the next tick: its actions in the file's order, its behaviours, and then the world's step. */
    public void step() {
        running.step();
    }

    /** What the present tick looks like, with the scene's queries asked. */
    public Frame frame() {
        return running.frame();
    }

    /** Asks a query that need not be among the scene's. It changes nothing. */
    public Frame.QueryResult ask(SceneQuery query) {
        return running.queryRunner.ask(query);
    }

    /** The engine's form of a query as it stands now, or null while what it is attached to is out of the world. */
    public @Nullable Query query(SceneQuery query) {
        return running.queryRunner.query(query);
    }

    /** The world that it steps. Each body's name is its id in the scene. */
    public World world() {
        return running.world;
    }

    /** The handle of a body or of a character's body, loaded or not. Null once it is removed, or until it is added. */
    public @Nullable BodyId body(String id) {
        return running.registry.find(id);
    }

    /** The handle of a joint, broken or whole. Null once it is removed. */
    public @Nullable JointId joint(String id) {
        return running.registry.joints.find(id);
    }

    /** Replaces the scene's actions for the ticks still to come. */
    public void replaceActions(List<Action> actions) {
        running.replaceActions(actions);
    }

    /** Whether frames list each character's casts and decisions. It changes no result. */
    public void traceCharacters(boolean on) {
        running.world.traceCharacters(on);
    }

    public Checkpoint checkpoint() {
        return new Checkpoint(running.save());
    }

    /**
     * Goes to a checkpoint of this simulation, or of one whose scene differs at most in its actions. The behaviours go on
     * with the code that made the checkpoint, whatever has been installed since.
     */
    public void restore(Checkpoint checkpoint) {
        running.restore(checkpoint.saved);
    }
}
