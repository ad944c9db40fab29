package dev.plumbline.scene.check;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for actions. Whether a body is in the world at an action's tick is left to the run, which warns. */
final class ActionRules {
    private final Scene scene;
    private final Report report;
    private final FieldRules fields;
    private final Names names;
    private final ItemRules items;
    private final Map<String, Boolean> meshes = new HashMap<>();
    /** By body, the keys that set actions give it. */
    private final Map<String, Set<String>> setKeys = new HashMap<>();

    private final Set<String> addedIds = new HashSet<>();

    /** Only asked about shapes, whose own problems are reported where they stand. */
    private final ShapeRules quietShapes;

    ActionRules(Scene scene, Report report, Names names, FieldRules fields, ItemRules items) {
        this.scene = scene;
        this.report = report;
        this.fields = fields;
        this.names = names;
        this.items = items;
        this.quietShapes = new ShapeRules(scene, new Report());
        Stream.concat(scene.actions().stream(), scene.checks().stream().flatMap(check -> check.actions().stream()))
                .forEach(action -> note(action.effect()));
    }

    private void note(Action.Effect effect) {
        if (effect instanceof Action.Change set) {
            Set<String> keys = setKeys.computeIfAbsent(set.target(), id -> new HashSet<>());
            keys.addAll(set.others().keys());
            if (set.type() != null) {
                keys.add("type");
            }
        }
    }

    void check(Place place, Action action) {
        if (action.tick() < 1) {
            report.add(
                    place.key("tick"),
                    "must be at least 1, but is " + action.tick() + "; tick 0 is the scene as loaded");
        } else if (action.until() < action.tick()) {
            report.add(
                    place.key("until"), "must not be before the tick, " + action.tick() + ", but is " + action.until());
        }
        if (action.atLoad() && action.until() != 1) {
            report.add(place.key("atLoad"), "only an action of tick 1 alone can be done as the scene loads");
        }
        if (report.isUnread(place.key("do"))) {
            return;
        }
        Action.Effect effect = action.effect();
        if (effect instanceof Action.Add add) {
            add(place, action, add.body());
            return;
        }
        if (effect instanceof Action.Ask ask) {
            ask(place, action, ask.query());
            return;
        }
        if (effect instanceof Action.AddCharacter add && add.before() != null && !action.atLoad()) {
            report.add(place.key("before"), "only a character that is added with \"atLoad\" can come before a body");
        }
        ActionKind<?> kind = ActionKinds.of(effect);
        ShapeRules.Facts given = fields.check(place, kind.table(), effect);
        if (effect instanceof Action.Change set) {
            items.path(place, set.values(), given != null && given.hasMesh());
        }
        Item found = !kind.hasTarget() ? null : names.find(kind.target().type().target(), effect.target());
        Item target = found instanceof Body body ? certain(body) : found;
        ActionKind.Subject subject = new ActionKind.Subject(
                target,
                () -> given != null ? given.hasMesh() : target instanceof Body body && hasMesh(body),
                scene.settings().guardActions());
        for (ActionKind.Rule<?> rule : kind.brokenRules(effect, subject)) {
            String cause = rule.cause().replace("%s", Words.quote(effect.target()));
            if (!rule.key().isEmpty()) {
                report.add(place.key(rule.key()), cause);
            } else if (kind.details().stream().noneMatch(field -> report.isUnread(place.key(field.key())))) {
                // A value that could not be read is reported already, and would look like a missing one.
                report.add(place, cause);
            }
        }
    }

    private void ask(Place place, Action action, SceneQuery query) {
        items.check(place.key("query"), query);
        Item other = scene.find(query.id());
        if (other != null && !(other instanceof SceneQuery)) {
            report.add(
                    place.key("query").key("id"),
                    "duplicate id " + Words.quote(query.id()) + ": "
                            + ItemKind.of(other).one() + " of the scene has it");
        }
        if (action.atLoad()) {
            report.add(place.key("atLoad"), "a query of tick 1 is already answered at tick 0");
        }
    }

    private void add(Place place, Action action, Body body) {
        Place at = place.key("body");
        items.check(at, body);
        new ParentRules(scene, report, names).check(at, body, true);
        Item other = scene.find(body.id());
        if (other != null || !addedIds.add(body.id())) {
            String owner = other != null
                    ? ItemKind.of(other).one() + " of the scene has it"
                    : "another action adds a body with it";
            report.add(at.key("id"), "duplicate id " + Words.quote(body.id()) + ": " + owner);
        }
        if (action.until() > action.tick()) {
            report.add(place.key("until"), "an add action cannot be repeated, since an id names one body");
        }
        if (body.reference()) {
            report.add(at.key("reference"), "an action cannot add a reference body, which is not simulated");
        }
    }

    /** A body without what a set action may have changed by the time of another. The run warns about that. */
    private Body certain(Body body) {
        Set<String> keys = setKeys.getOrDefault(body.id(), Set.of());
        return keys.isEmpty()
                ? body
                : body.withShape(keys.contains("shape") ? new ShapeDef.Sphere(1) : body.shape())
                        .withPath(keys.contains("path") ? null : body.path())
                        .withType(keys.contains("type") || keys.contains("parent") ? BodyType.KINEMATIC : body.type());
    }

    private boolean hasMesh(Body body) {
        return meshes.computeIfAbsent(
                body.id(), id -> quietShapes.check(Place.ROOT, body.shape()).hasMesh());
    }
}
