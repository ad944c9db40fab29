package dev.plumbline.scene.simulation;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.action.Latecomers;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.run.BodyRegistry;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.run.Effects;
import dev.plumbline.scene.run.FrameCollector;
import dev.plumbline.scene.run.OneOffQueries;
import dev.plumbline.scene.run.QueryRunner;
import dev.plumbline.scene.run.Schedule;
import dev.plumbline.scene.script.Scripts;
import dev.plumbline.scene.script.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene's world with all that drives it. {@code Simulation} is its public front. */
public final class SceneWorld {
    private final Scene scene;
    public final World world;
    public final BodyRegistry registry;
    private final Effects effects;
    public final QueryRunner queryRunner;
    public final Definitions definitions;
    private final FrameCollector frames;
    private final Scripts scripts;
    private final OneOffQueries oneOff;
    private final List<String> warnings = new ArrayList<>();
    private final List<Action.Effect> due = new ArrayList<>();
    private Schedule schedule;

    public SceneWorld(Scene scene) {
        this.scene = scene;
        definitions = new Definitions(scene);
        world = definitions.world();
        registry = new BodyRegistry(world, scene);
        effects = new Effects(world, definitions, registry, scene.streaming());
        queryRunner = new QueryRunner(world, definitions, registry);
        frames = new FrameCollector(world, definitions, registry);
        schedule = new Schedule(scene.actions());
        oneOff = new OneOffQueries(world, registry, effects, queryRunner, frames);
        Latecomers late = Latecomers.of(scene);
        for (Body body : scene.bodies()) {
            for (String id : late.before().getOrDefault(body.id(), List.of())) {
                load(scene.characters().find(id));
            }
            if (!body.reference()) {
                registry.enter(
                        world.add(definitions.body(body)),
                        body.type() != BodyType.STATIC || Parents.carrier(scene, body) != null);
            }
        }
        for (SceneCharacter character : scene.characters()) {
            if (!late.ids().contains(character.id())) {
                load(character);
            }
        }
        for (Body child : new Family(scene).fromTheTop()) {
            Item carrier = Parents.carrier(scene, child);
            // The audit and Settle change the bodies' types, after which a child may be unable to ride.
            if (carrier != null
                    && !child.reference()
                    && Parents.canRide(child, carrier)
                    && registry.find(carrier.id()) != null) {
                world.setParent(registry.require(child.id()), registry.require(carrier.id()));
            }
        }
        for (Joint joint : scene.joints()) {
            if (!late.ids().contains(joint.id())) {
                registry.joints.load(joint);
            }
        }
        BodyId followed = scene.streaming() == null
                ? null
                : registry.find(scene.streaming().follow());
        if (followed != null) {
            effects.follow(followed);
        }
        for (Action action : scene.actions()) {
            if (action.atLoad()
                    && !(action.effect() instanceof Action.AddCharacter add && registry.find(add.target()) != null)) {
                effects.apply(action.effect(), warnings);
            }
        }
        scripts = new Scripts(new Stage(scene, world, registry, effects, queryRunner, frames), warnings);
    }

    private void load(@Nullable SceneCharacter character) {
        if (character != null && registry.find(character.id()) == null) {
            registry.enter(world.add(definitions.character(character)).body(), true);
        }
    }

    /** The whole state at the end of a tick. Immutable. */
    public record Saved(Snapshot world, BodyRegistry.Changes registry, Scripts.Saved scripts, List<String> warnings) {}

    public int tick() {
        return Math.toIntExact(world.tick());
    }

    public void step() {
        warnings.clear();
        schedule.at(tick() + 1, due);
        for (int i = 0; i < due.size(); i++) {
            effects.apply(due.get(i), warnings);
        }
        scripts.run(warnings);
        world.step();
    }

    public Frame frame() {
        Frame.Builder frame = frameWithoutBulk();
        frames.describeBulk(frame);
        return frame.build();
    }

    /** All of the frame but its bodies and events, which a recorder reads straight from the world. */
    public Frame.Builder frameWithoutBulk() {
        Frame.Builder frame = Frame.builder(tick(), scripts.hash(world.hash()));
        warnings.forEach(frame::warning);
        frames.describeRest(scene, frame);
        for (SceneQuery query : scene.queries()) {
            frame.query(queryRunner.ask(query));
        }
        scripts.describe(frame);
        oneOff.describe(schedule.at(tick() + 1), frame);
        return frame;
    }

    public void replaceActions(List<Action> actions) {
        schedule = new Schedule(actions);
    }

    public Saved save() {
        return new Saved(world.snapshot(), registry.save(), scripts.save(), List.copyOf(warnings));
    }

    public void restore(Saved saved) {
        scripts.restore(saved.scripts);
        world.restore(saved.world);
        registry.restore(saved.registry);
        warnings.clear();
        warnings.addAll(saved.warnings);
    }
}
