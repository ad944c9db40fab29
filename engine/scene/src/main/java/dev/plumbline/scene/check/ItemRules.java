package dev.plumbline.scene.check;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import org.jspecify.annotations.Nullable;

/** The rules for an item: those of its table of fields, and those that tie several fields together. */
final class ItemRules {
    private final Report report;
    private final FieldRules fields;
    private final ShapeRules shapes;

    ItemRules(Report report, FieldRules fields, ShapeRules shapes) {
        this.report = report;
        this.fields = fields;
        this.shapes = shapes;
    }

    void check(Place place, Item item) {
        ShapeRules.Facts shape = fields.check(place, item);
        if (item instanceof Body body) {
            body(place, body, shape != null && shape.hasMesh());
        } else if (item instanceof Joint joint) {
            joint(place, joint);
        } else if (item instanceof SceneCharacter character
                && character.shape() == SceneCharacter.Form.CAPSULE
                && character.type() != SceneCharacter.Type.AXIS) {
            shapes.capsuleFits(place, character.radius(), character.height());
        } else if (item instanceof SceneQuery query && query.type() != SceneQuery.Type.RAY) {
            queryShape(place.key("shape"), shape);
        }
    }

    private void body(Place place, Body body, boolean hasMesh) {
        if (hasMesh && body.type() == BodyType.DYNAMIC) {
            report.add(
                    place.key("type"),
                    "a body with a mesh or a height field must be static or kinematic, not dynamic; use hulls instead");
        }
        Art art = body.art();
        if (art != null
                && (art.scale().x() == 0 || art.scale().y() == 0 || art.scale().z() == 0)) {
            report.add(place.key("art").key("scale"), "no factor may be 0");
        }
        boolean spins = body.spin().length() > 0;
        MotionPath path = body.path();
        if ((spins || path != null) && body.type() != BodyType.KINEMATIC && !report.isUnread(place.key("type"))) {
            String key = path != null ? "path" : "spin";
            report.add(
                    place.key(key),
                    "only a kinematic body can have a " + key + ", and this one is " + Words.of(body.type()));
        }
        path(place, body, hasMesh);
    }

    /** The rules for a body's path, if it has one, whatever its type. */
    void path(Place place, Body body, boolean hasMesh) {
        MotionPath path = body.path();
        if (path == null) {
            return;
        }
        if (body.spin().length() > 0 && path.keys().stream().anyMatch(key -> key.rotation() != null)) {
            report.add(place.key("spin"), "the path's keys have a rotation, so the body cannot also have a spin");
        }
        if (path.sweep() && hasMesh) {
            report.add(place.key("path").key("sweep"), "a mesh cannot be swept");
        }
        Place keys = place.key("path").key("keys");
        if (path.keys().isEmpty()) {
            report.add(keys, "a path needs at least one key");
        }
        for (int i = 0; i < path.keys().size(); i++) {
            MotionPath.Key key = path.keys().get(i);
            Place at = keys.index(i);
            if (!Values.inRange(key.time())) {
                continue;
            }
            if (i == 0 && key.time() != 0) {
                report.add(at.key("time"), "the first key's time must be 0, but is " + JsonText.number(key.time()));
            } else if (i > 0 && key.time() <= path.keys().get(i - 1).time()) {
                report.add(
                        at.key("time"),
                        "times must rise, but " + JsonText.number(key.time()) + " follows "
                                + JsonText.number(path.keys().get(i - 1).time()));
            }
        }
    }

    private void joint(Place place, Joint joint) {
        if (joint.a().equals(joint.b())) {
            report.add(place.key("b"), "a joint cannot join a body to itself");
        }
        Joint.Limits limits = joint.limits();
        if (limits == null
                || !(Values.inRange(limits.min()) && Values.inRange(limits.max()) && limits.min() <= limits.max())
                || report.isUnread(place.key("type"))) {
            return;
        }
        if (JointFields.isNoCone(joint.type(), limits)) {
            report.add(place.key("limits"), JointFields.NOT_A_CONE);
        } else if (JointFields.isNoLengths(joint.type(), limits)) {
            report.add(place.key("limits"), JointFields.NOT_LENGTHS);
        }
    }

    private void queryShape(Place place, ShapeRules.@Nullable Facts shape) {
        if (shape == null) {
            report.add(place, "is missing: a sweep or an overlap needs a shape");
        } else if (shape.hasMesh() || shape.compound()) {
            report.add(place, "a query's shape must be convex, not a " + (shape.compound() ? "compound" : "mesh"));
        }
    }
}
