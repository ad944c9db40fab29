package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What an action can do, to what, and how a new one starts. */
public enum ActionKind {
    MOVE(Action.Move.class, "a character, or a body with no path"),
    SET(Action.Change.class, "a body"),
    IMPULSE(Action.Impulse.class, "a dynamic body"),
    ADD(Action.Add.class, "nothing"),
    REMOVE(Action.Remove.class, "a body"),
    LOAD(Action.Load.class, "a group that is not streamed"),
    UNLOAD(Action.Unload.class, "a group that is not streamed"),
    WALK(Action.Walk.class, "a character"),
    JUMP(Action.Jump.class, "a character"),
    RESIZE(Action.Resize.class, "a character");

    private final Class<? extends Effect> type;
    private final String needs;

    ActionKind(Class<? extends Effect> type, String needs) {
        this.type = type;
        this.needs = needs;
    }

    public static ActionKind of(Effect effect) {
        return Stream.of(values())
                .filter(kind -> kind.type.isInstance(effect))
                .findFirst()
                .orElseThrow();
    }

    /** The ids of what it can be done to. */
    public List<String> targets(Scene scene) {
        Stream<? extends Item> items =
                switch (this) {
                    case MOVE -> Stream.concat(bodies(scene, body -> body.path() == null), scene.characters().stream());
                    case SET, REMOVE -> bodies(scene, body -> true);
                    case IMPULSE ->
                        Stream.concat(
                                bodies(scene, body -> body.type() == BodyType.DYNAMIC),
                                bodies(scene, body -> body.type() != BodyType.DYNAMIC));
                    case ADD -> Stream.empty();
                    case LOAD, UNLOAD -> scene.groups().stream().filter(group -> !group.streamed());
                    case WALK, JUMP, RESIZE -> scene.characters().stream();
                };
        return items.map(Item::id).toList();
    }

    /**
     * The scene with a new action last in its list: on the first preferred thing that suits, or else the first of all.
     *
     * @throws Refusal if nothing suits
     */
    public Scene add(Scene scene, int tick, Collection<String> preferred) {
        List<String> targets = this == ADD ? List.of(Ids.fresh(scene, "added")) : targets(scene);
        String target = Stream.concat(targets.stream().filter(preferred::contains), targets.stream())
                .findFirst()
                .orElseThrow(() -> new Refusal("This action needs " + needs + ", and the scene has none."));
        List<Action> actions = new ArrayList<>(scene.actions());
        actions.add(Action.at(Math.max(1, tick), effect(scene, target)));
        return scene.withActions(actions);
    }

    private Effect effect(Scene scene, String target) {
        return switch (this) {
            case MOVE -> Action.Move.by(target, Vec3.X);
            case SET -> new Action.Change(target, null, Vec3.ZERO, null, null, null);
            case IMPULSE -> new Action.Impulse(target, Vec3.Y.times(100), null);
            case ADD ->
                new Action.Add(Body.of(target, new ShapeDef.Box(0.5, 0.5, 0.5))
                        .withType(BodyType.DYNAMIC)
                        .withPosition(Vec3.Y.times(3)));
            case REMOVE -> new Action.Remove(target);
            case LOAD -> new Action.Load(target);
            case UNLOAD -> new Action.Unload(target);
            case WALK ->
                new Action.Walk(
                        target, Vec3.X.times(scene.characters().require(target).walkSpeed()));
            case JUMP -> new Action.Jump(target, null);
            case RESIZE ->
                new Action.Resize(target, scene.characters().require(target).crouchHeight());
        };
    }

    private static Stream<Body> bodies(Scene scene, Predicate<Body> test) {
        return Stream.concat(scene.bodies().stream(), Ids.addedBodies(scene).stream())
                .filter(body -> !body.reference() && test.test(body));
    }
}
