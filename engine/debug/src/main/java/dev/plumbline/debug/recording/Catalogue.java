package dev.plumbline.debug.recording;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.binary.SceneBytes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A recording's scene with all that was added to it later, and the definitions that its ticks refer to by number. */
final class Catalogue {
    final Numbered<Body> bodies = new Numbered<>();
    final Numbered<Joint> joints = new Numbered<>();
    final Scene first;
    private final boolean ofGame;
    private final Map<String, ShapeDef> shapes;
    private final List<Action> actions;
    private final Set<String> announced = new HashSet<>();
    /** A game's joints by id, each as it first was, so that lists and conditions have the later ones too. */
    private final Map<String, Joint> gameJoints = new LinkedHashMap<>();

    private boolean jointsChanged;
    private Scene scene;

    Catalogue(Scene first, boolean ofGame) {
        this.ofGame = ofGame;
        this.first = first;
        scene = first;
        first.joints().forEach(joint -> gameJoints.put(joint.id(), joint));
        shapes = new LinkedHashMap<>(first.shapes());
        actions = new ArrayList<>(first.actions());
        actions.forEach(action -> announced.add(action.effect().target()));
    }

    void add(int tick, Scene additions) {
        bodies.addAll(additions.bodies());
        joints.addAll(additions.joints());
        extendScene(tick, additions);
    }

    /** Takes in what {@link #describe} gave. */
    void addNumbered(int tick, BytesIn in) throws Damage {
        Numbered.Numbers ofBodies = Numbered.Numbers.read(in);
        Numbered.Numbers ofJoints = Numbered.Numbers.read(in);
        Scene additions = SceneBytes.read(in);
        bodies.putAll(ofBodies, additions.bodies());
        joints.putAll(ofJoints, additions.joints());
        extendScene(tick, additions);
    }

    /** Gives all that it holds as additions, and writes the numbers of their bodies and joints. */
    Scene describe(BytesOut numbers) {
        bodies.writeNumbers(numbers);
        joints.writeNumbers(numbers);
        return scene().withBodies(Items.of(bodies.all())).withJoints(Items.of(joints.all()));
    }

    void forget(Retired unused) {
        bodies.remove(unused.bodies());
        joints.remove(unused.joints());
        if (!unused.ids().isEmpty()) {
            Set<String> ids = Set.copyOf(unused.ids());
            jointsChanged |= gameJoints.keySet().removeAll(ids);
            scene = scene.withCharacters(Items.of(scene.characters().stream()
                    .filter(character -> !ids.contains(character.id()))
                    .toList()));
        }
        if (!unused.shapes().isEmpty()) {
            unused.shapes().forEach(shapes::remove);
            scene = scene.withShapes(shapes);
        }
    }

    private void extendScene(int tick, Scene additions) {
        shapes.putAll(additions.shapes());
        if (!scene.layers().containsAll(additions.layers())) {
            scene = scene.withLayers(Stream.concat(scene.layers().stream(), additions.layers().stream())
                    .distinct()
                    .toList());
        }
        Stream.of(additions.groups(), additions.characters(), additions.queries())
                .flatMap(Items::stream)
                .forEach(item -> scene = scene.with(item));
        for (Joint joint : additions.joints()) {
            jointsChanged |= ofGame && gameJoints.putIfAbsent(joint.id(), joint) == null;
        }
        for (Body body : additions.bodies()) {
            // As an action, so that conditions may name it.
            if (ofGame && !scene.bodies().has(body.id()) && announced.add(body.id())) {
                actions.add(Action.at(Math.max(1, tick), new Action.Add(body)));
            }
        }
    }

    /** The same object for as long as nothing is added. */
    Scene scene() {
        if (shapes.size() != scene.shapes().size()) {
            scene = scene.withShapes(shapes);
        }
        if (jointsChanged) {
            jointsChanged = false;
            scene = scene.withJoints(Items.of(gameJoints.values()));
        }
        if (actions.size() != scene.actions().size()) {
            scene = scene.withActions(actions);
        }
        return scene;
    }
}
