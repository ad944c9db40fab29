package dev.plumbline.scene.check;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The rules for actions. Whether a body is in the world at an action's tick is left to the run, which warns. */
final class ActionRules {
    private final Scene scene;
    private final Report report;
    private final Values values;
    private final Names names;
    private final ItemRules items;
    private final Map<String, Boolean> meshes = new HashMap<>();
    private final Set<String> addedIds = new HashSet<>();

    /** Only asked about shapes, whose own problems are reported where they stand. */
    private final ShapeRules quietShapes;

    ActionRules(Scene scene, Report report, Names names, ItemRules items) {
        this.scene = scene;
        this.report = report;
        this.values = new Values(report);
        this.names = names;
        this.items = items;
        this.quietShapes = new ShapeRules(scene, new Report());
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
        if (report.isUnread(place.key("do"))) {
            return;
        }
        Action.Effect effect = action.effect();
        if (effect instanceof Action.Move move) {
            move(place, move);
        } else if (effect instanceof Action.Change change) {
            change(place, change);
        } else if (effect instanceof Action.Impulse impulse) {
            names.body(place.key("body"), impulse.target());
            values.vector(place, "impulse", impulse.impulse());
            values.vector(place, "point", impulse.point());
        } else if (effect instanceof Action.Add add) {
            add(place, action, add.body());
        } else if (effect instanceof Action.Remove) {
            names.body(place.key("body"), effect.target());
        } else if (effect instanceof Action.Load || effect instanceof Action.Unload) {
            ColliderGroup group = names.group(place.key("group"), effect.target());
            if (group != null && group.streamed()) {
                report.add(
                        place.key("group"),
                        Words.quote(group.id()) + " is streamed, so actions cannot load or unload it");
            }
        } else {
            input(place, effect);
        }
    }

    private void input(Place place, Action.Effect effect) {
        names.character(place.key("character"), effect.target());
        if (effect instanceof Action.Walk walk) {
            values.vector(place, "velocity", walk.velocity());
        } else if (effect instanceof Action.Jump jump && jump.speed() != null) {
            values.notNegative(place, "speed", jump.speed());
        } else if (effect instanceof Action.Resize resize) {
            values.positive(place, "height", resize.height());
        }
    }

    private void move(Place place, Action.Move move) {
        values.vector(place, "position", move.position());
        values.vector(place, "by", move.by());
        values.rotation(place, move.rotation());
        if (move.position() != null && move.by() != null) {
            report.add(place.key("by"), "a move has either \"position\" or \"by\", not both");
        } else if (move.position() == null && move.by() == null && move.rotation() == null) {
            report.add(place, "a move needs \"position\", \"by\" or \"rotation\"");
        }
        if (names.bodyOrCharacter(place.key("body"), move.target()) instanceof Body body) {
            if (body.path() != null) {
                report.add(place.key("body"), Words.quote(body.id()) + " has a path, so an action cannot move it");
            }
            if (move.sweep() && hasMesh(body)) {
                report.add(place.key("sweep"), Words.quote(body.id()) + " has a mesh, and a mesh cannot be swept");
            }
        }
    }

    private void change(Place place, Action.Change change) {
        boolean fitsCharacter = change.type() == null && change.angularVelocity() == null;
        Body body = fitsCharacter && scene.characters().has(change.target())
                ? null
                : names.body(place.key("body"), change.target());
        if (body != null && change.type() == BodyType.DYNAMIC && hasMesh(body)) {
            report.add(place.key("type"), Words.quote(body.id()) + " has a mesh, so it cannot be made dynamic");
        }
        values.vector(place, "velocity", change.velocity());
        values.vector(place, "angularVelocity", change.angularVelocity());
        names.layer(place.key("layer"), change.layer());
        names.layers(place, "mask", change.mask());
        if (change.equals(new Action.Change(change.target(), null, null, null, null, null))) {
            report.add(
                    place,
                    "a set action needs one of \"type\", \"velocity\", \"angularVelocity\", \"layer\" and \"mask\"");
        }
    }

    private void add(Place place, Action action, Body body) {
        Place at = place.key("body");
        items.check(at, body);
        Item other = scene.find(body.id());
        if (other != null || !addedIds.add(body.id())) {
            String owner = other != null
                    ? "a " + ItemKind.of(other).noun() + " of the scene has it"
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

    private boolean hasMesh(Body body) {
        return meshes.computeIfAbsent(
                body.id(), id -> quietShapes.check(Place.ROOT, body.shape()).hasMesh());
    }
}
