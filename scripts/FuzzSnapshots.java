import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A snapshot lives in memory, so it has no reader. The input is instead a run's actions, and then the ticks to
 * go back to. After each restore, into the same world or a fresh one, the frames must be those of the first run.
 */
final class FuzzSnapshots {
    private static final int TICKS = 24;
    private static final int MOST_ACTIONS = 40;

    private final ByteArrayInputStream data;
    private final List<String> ids = new ArrayList<>();
    private Scene scene;

    private FuzzSnapshots(byte[] bytes, Scene start) {
        data = new ByteArrayInputStream(bytes);
        scene = start;
        start.bodies().forEach(body -> ids.add(body.id()));
    }

    static void play(byte[] bytes, Scene start) {
        FuzzSnapshots fuzz = new FuzzSnapshots(bytes, start);
        int[] restores = {fuzz.below(TICKS), fuzz.below(TICKS), fuzz.below(TICKS)};
        for (int i = 0; i < MOST_ACTIONS && fuzz.data.available() > 0; i++) {
            fuzz.addAction();
        }
        fuzz.replay(restores);
    }

    private void replay(int[] restores) {
        Simulation first = Simulation.of(scene);
        List<Checkpoint> saved = new ArrayList<>();
        List<Frame> frames = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            saved.add(first.checkpoint());
            frames.add(first.frame());
            first.step();
        }
        for (int i = 0; i < restores.length; i++) {
            Simulation again = i == 1 ? Simulation.of(scene) : first;
            again.restore(saved.get(restores[i]));
            for (int tick = restores[i]; tick < Math.min(TICKS, restores[i] + 8); tick++) {
                if (!again.frame().equals(frames.get(tick))) {
                    throw new AssertionError("after a restore, a later tick is not as it was");
                }
                again.step();
            }
        }
    }

    private void addAction() {
        List<Action> actions = new ArrayList<>(scene.actions());
        Action action = Action.at(1 + below(TICKS), effect());
        actions.add(action);
        Scene next = scene.withActions(actions);
        if (Validator.check(next).isEmpty()) {
            scene = next;
            if (action.effect() instanceof Action.Add add) {
                ids.add(add.target());
            }
        }
    }

    private Action.Effect effect() {
        String group = among(scene.groups()).id();
        String hero = among(scene.characters()).id();
        return switch (below(12)) {
            case 0, 1, 2 -> new Action.Add(body());
            case 3 -> new Action.Remove(among(ids));
            case 4 -> Action.Move.to(among(ids), vector()).withTeleport(flag()).withSweep(flag());
            case 5 -> new Action.Impulse(among(ids), vector().times(2000), null);
            case 6 -> new Action.Change(among(ids), among(List.of(BodyType.values())), null, null, null, null);
            case 7 -> new Action.Change(among(ids), null, null, null, layer(), List.of(layer()));
            case 8 -> flag() ? new Action.Load(group) : new Action.Unload(group);
            case 9 -> new Action.Walk(hero, vector());
            case 10 -> new Action.Jump(hero, null);
            default -> new Action.Resize(hero, 0.8 + below(16) / 10.0);
        };
    }

    private Body body() {
        double size = 0.1 + below(16) / 8.0;
        List<ShapeDef> shapes = List.of(
                new ShapeDef.Box(size, 1, size),
                new ShapeDef.Sphere(size),
                new ShapeDef.Capsule(size, 3 * size),
                new ShapeDef.Cylinder(size, 1),
                among(scene.bodies()).shape());
        return Body.of("added-" + ids.size(), among(shapes))
                .withType(flag() ? BodyType.DYNAMIC : among(List.of(BodyType.values())))
                .withPosition(vector())
                .withSensor(below(8) == 7)
                .withCcd(flag());
    }

    private String layer() {
        return among(scene.layerNames());
    }

    private Vec3 vector() {
        return new Vec3(below(64) / 8.0 - 4, below(32) / 8.0, below(64) / 8.0 - 4);
    }

    private <T> T among(List<T> all) {
        return all.get(below(all.size()));
    }

    private boolean flag() {
        return below(2) == 1;
    }

    private int below(int limit) {
        return Math.max(0, data.read()) % limit;
    }
}
