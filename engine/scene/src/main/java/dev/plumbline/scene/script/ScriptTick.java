package dev.plumbline.scene.script;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Journal;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.behaviour.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** One use's view of the simulation. */
final class ScriptTick implements Tick {
    private final Stage stage;
    private final Scene scene;
    private final SceneBehaviour self;
    private final QueryLog queries;
    private final Nearby nearby;
    private final Map<Setting<?>, Object> settings = new WeakHashMap<>();
    private Memory memory = new Memory();
    private Lazy<List<Frame.Event>> events = new Lazy<>(List::of);
    private List<String> warnings = new ArrayList<>();

    ScriptTick(Stage stage, Scene scene, SceneBehaviour self, QueryLog queries, Nearby nearby) {
        this.stage = stage;
        this.scene = scene;
        this.self = self;
        this.queries = queries;
        this.nearby = nearby;
    }

    void begin(Memory memory, Lazy<List<Frame.Event>> events, List<String> warnings) {
        this.memory = memory;
        this.events = events;
        this.warnings = warnings;
    }

    @Override
    public int number() {
        return Math.toIntExact(stage.world().tick() + 1);
    }

    @Override
    public double time() {
        return number() / stage.world().tickRate();
    }

    @Override
    public double length() {
        return 1 / stage.world().tickRate();
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public SceneBehaviour self() {
        return self;
    }

    @Override
    @SuppressWarnings("unchecked") // Each setting is stored with its own value.
    public <T> T get(Setting<T> setting) {
        return (T) settings.computeIfAbsent(setting, unread -> unread.read(self));
    }

    @Override
    public void remember(String key, @Nullable Object value) {
        memory.put(key, value);
    }

    @Override
    public <T> T recall(String key, T fallback) {
        return memory.get(key, fallback);
    }

    @Override
    public Frame.@Nullable BodyState body(String id) {
        return stage.frames().body(id);
    }

    @Override
    public @Nullable Ground ground(String character) {
        BodyId body = stage.registry().find(character);
        return body != null && stage.world().isCharacter(body)
                ? stage.world().character(body).ground()
                : null;
    }

    @Override
    public boolean isLoaded(String group) {
        return stage.world().group(group).isLoaded();
    }

    @Override
    public List<Frame.Event> events() {
        return events.get();
    }

    @Override
    public Frame.QueryResult ask(SceneQuery query) {
        return queries.ask(self.id(), query);
    }

    @Override
    public @Nullable Nearest nearest(Vec3 point, double maxDistance) {
        return nearby.nearest(point, maxDistance);
    }

    @Override
    public boolean apply(Action.Effect effect) {
        List<String> refusals = refusals(effect);
        if (refusals.isEmpty()) {
            stage.effects().apply(effect, refusals);
            queries.worldChanged();
        }
        refusals.forEach(this::warn);
        return refusals.isEmpty();
    }

    /** What a scene's own actions are checked for when it is read, and the engine would let pass. */
    private List<String> refusals(Action.Effect effect) {
        List<String> refusals = new ArrayList<>();
        String id = effect.target();
        if (effect instanceof Action.Add add) {
            if (scene.find(id) != null || stage.registry().find(id) != null) {
                refusals.add("it cannot add " + id + ", since that id is taken");
            } else if (add.body().reference()) {
                refusals.add("it cannot add " + id + ", since a reference body is not simulated");
            } else {
                for (Problem problem : Validator.check(scene, add.body())) {
                    refusals.add("it cannot add " + id + ": " + problem.key() + ": " + problem.cause());
                }
            }
        } else if (effect instanceof Action.Load || effect instanceof Action.Unload) {
            ColliderGroup group = scene.groups().find(id);
            if (group != null && group.streamed()) {
                refusals.add("it cannot load or unload " + id + ", which is streamed");
            }
        } else if (effect instanceof Action.Ask) {
            refusals.add("it cannot ask " + id + " as an action; a behaviour asks a query directly");
        } else if (effect instanceof Action.Remove && scene.characters().has(id)) {
            refusals.add("it cannot remove " + id + ", which is a character");
        }
        return refusals;
    }

    @Override
    public void addGroup(String name, List<Body> bodies) {
        for (Body body : bodies) {
            if (apply(new Action.Add(body))) {
                memory.groups.computeIfAbsent(name, key -> new ArrayList<>()).add(body.id());
            }
        }
    }

    @Override
    public void removeGroup(String name) {
        for (String id : Objects.requireNonNullElse(memory.groups.remove(name), List.<String>of())) {
            if (stage.registry().find(id) != null) {
                apply(new Action.Remove(id));
            }
        }
    }

    @Override
    public Journal journal() {
        return stage.world().journal();
    }

    @Override
    public void warn(String text) {
        warnings.add(BehaviourFault.subject(self) + ": " + text);
    }
}
