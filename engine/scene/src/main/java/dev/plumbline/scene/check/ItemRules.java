package dev.plumbline.scene.check;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.json.JsonText;
import dev.plumbline.scene.text.Words;
import org.jspecify.annotations.Nullable;

/** The rules for each kind of item. */
final class ItemRules {
    private final Scene scene;
    private final Report report;
    private final Values values;
    private final Names names;
    private final ShapeRules shapes;

    ItemRules(Scene scene, Report report, Names names, ShapeRules shapes) {
        this.scene = scene;
        this.report = report;
        this.values = new Values(report);
        this.names = names;
        this.shapes = shapes;
    }

    void check(Place place, Item item) {
        if (item.id().isEmpty()) {
            report.add(place.key("id"), "must not be empty");
        }
        FreeJson properties = item.properties();
        if (properties != null && place.depth() + 1 + JsonText.depth(properties.text()) > Limits.JSON_DEPTH) {
            report.add(place.key("properties"), Limits.TOO_DEEP);
        }
        if (item instanceof Body body) {
            body(place, body);
        } else if (item instanceof Joint joint) {
            joint(place, joint);
        } else if (item instanceof SceneCharacter character) {
            character(place, character);
        } else if (item instanceof SceneQuery query) {
            query(place, query);
        } else if (item instanceof SceneBehaviour behaviour) {
            behaviour(place, behaviour);
        } else if (item instanceof Marker marker) {
            values.vector(place, "position", marker.position());
            values.rotation(place, marker.rotation());
            names.group(place.key("group"), marker.group());
        }
    }

    /** Whether its script is installed is no matter of the file: the run says so. */
    private void behaviour(Place place, SceneBehaviour behaviour) {
        if (behaviour.use().isEmpty()) {
            report.add(place.key("use"), "must not be empty");
        }
        FreeJson settings = behaviour.settings();
        if (settings != null && place.depth() + 1 + JsonText.depth(settings.text()) > Limits.JSON_DEPTH) {
            report.add(place.key("settings"), Limits.TOO_DEEP);
        }
    }

    private void body(Place place, Body body) {
        boolean hasMesh = shapes.check(place.key("shape"), body.shape()).hasMesh();
        if (hasMesh && body.type() == BodyType.DYNAMIC) {
            report.add(
                    place.key("type"),
                    "a body with a mesh must be static or kinematic, not dynamic; use hulls instead");
        }
        values.vector(place, "position", body.position());
        values.rotation(place, body.rotation());
        values.vector(place, "velocity", body.velocity());
        values.vector(place, "angularVelocity", body.angularVelocity());
        values.vector(place, "spin", body.spin());
        names.layer(place.key("layer"), body.layer());
        names.layers(place, "mask", body.mask());
        names.group(place.key("group"), body.group());
        values.positive(place, "density", body.density());
        Double mass = body.mass();
        if (mass != null && !(mass > Limits.COORDINATE && Double.isFinite(mass))) {
            values.positive(place, "mass", mass);
        }
        values.notNegative(place, "friction", body.friction());
        values.between(place, "restitution", body.restitution(), 0, 1);
        values.notNegative(place, "linearDamping", body.linearDamping());
        values.notNegative(place, "angularDamping", body.angularDamping());
        values.number(place, "gravityScale", body.gravityScale());
        if (body.killZone() && !body.sensor() && !report.isUnread(place.key("sensor"))) {
            report.add(place.key("killZone"), "only a sensor can be a kill zone");
        }
        motion(place, body, hasMesh);
    }

    private void motion(Place place, Body body, boolean hasMesh) {
        boolean spins = body.spin().length() > 0;
        MotionPath path = body.path();
        if ((spins || path != null) && body.type() != BodyType.KINEMATIC && !report.isUnread(place.key("type"))) {
            String key = path != null ? "path" : "spin";
            report.add(
                    place.key(key),
                    "only a kinematic body can have a " + key + ", and this one is " + Words.of(body.type()));
        }
        if (path == null) {
            return;
        }
        if (spins && path.keys().stream().anyMatch(key -> key.rotation() != null)) {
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
            values.vector(at, "position", key.position());
            values.rotation(at, key.rotation());
            if (!values.number(at, "time", key.time())) {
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
        jointEnd(place.key("a"), joint.a());
        jointEnd(place.key("b"), joint.b());
        if (joint.a().equals(joint.b())) {
            report.add(place.key("b"), "a joint cannot join a body to itself");
        }
        values.vector(place, "anchor", joint.anchor());
        values.vector(place, "anchorB", joint.anchorB());
        values.direction(place, "axis", joint.axis());
        Joint.Spring spring = joint.spring();
        if (spring != null) {
            values.positive(place.key("spring"), "frequency", spring.frequency());
            values.notNegative(place.key("spring"), "damping", spring.damping());
        }
        Joint.Motor motor = joint.motor();
        if (motor != null) {
            values.number(place.key("motor"), "speed", motor.speed());
            if (!(motor.maxForce() >= 0 && Double.isFinite(motor.maxForce()))) {
                values.notNegative(place.key("motor"), "maxForce", motor.maxForce());
            }
        }
        if (report.isUnread(place.key("type"))) {
            return;
        }
        JointType type = joint.type();
        if (joint.anchorB() != null && type != JointType.DISTANCE) {
            report.add(place.key("anchorB"), "only a distance joint has a second anchor");
        }
        if (motor != null && (type == JointType.BALL || type == JointType.FIXED)) {
            report.add(place.key("motor"), "a " + Words.of(type) + " joint cannot have a motor");
        }
        Joint.Limits limits = joint.limits();
        if (limits != null
                && values.number(place, "limits", limits.min())
                && values.number(place, "limits", limits.max())) {
            limits(place.key("limits"), type, limits);
        }
    }

    private void jointEnd(Place place, @Nullable String id) {
        if (id != null && names.body(place, id) != null && !scene.bodies().has(id)) {
            report.add(place, Words.quote(id) + " is added by an action, but joints are made when the scene loads");
        }
    }

    private void limits(Place place, JointType type, Joint.Limits limits) {
        if (type == JointType.FIXED) {
            report.add(place, "a fixed joint cannot have limits");
        } else if (limits.min() > limits.max()) {
            report.add(
                    place,
                    "the minimum, " + JsonText.number(limits.min()) + ", is greater than the maximum, "
                            + JsonText.number(limits.max()));
        } else if (type == JointType.BALL && (limits.min() != 0 || limits.max() > 180)) {
            report.add(place, "a ball joint's limits are [0, the cone's half angle], up to 180 degrees");
        } else if (type == JointType.DISTANCE && limits.min() < 0) {
            report.add(place, "a distance joint's limits are lengths, and must not be negative");
        }
    }

    private void character(Place place, SceneCharacter character) {
        values.vector(place, "position", character.position());
        values.rotation(place, character.rotation());
        boolean capsule =
                character.shape() == SceneCharacter.Form.CAPSULE && character.type() != SceneCharacter.Type.AXIS;
        shapes.round(place, character.radius(), character.height(), capsule);
        values.notNegative(place, "stepHeight", character.stepHeight());
        values.between(place, "maxSlope", character.maxSlope(), 0, 90);
        values.notNegative(place, "snapDistance", character.snapDistance());
        values.notNegative(place, "pushForce", character.pushForce());
        values.positive(place, "mass", character.mass());
        values.notNegative(place, "jumpSpeed", character.jumpSpeed());
        values.direction(place, "up", character.up());
        values.notNegative(place, "walkSpeed", character.walkSpeed());
        values.positive(place, "crouchHeight", character.crouchHeight());
        names.layer(place.key("layer"), character.layer());
        names.layers(place, "mask", character.mask());
    }

    private void query(Place place, SceneQuery query) {
        values.vector(place, "origin", query.origin());
        if (query.type() != SceneQuery.Type.OVERLAP) {
            values.direction(place, "direction", query.direction());
            values.notNegative(place, "distance", query.distance());
        }
        if (query.type() != SceneQuery.Type.RAY) {
            values.rotation(place, query.rotation());
            ShapeDef shape = query.shape();
            ShapeRules.Facts facts = shape == null ? null : shapes.check(place.key("shape"), shape);
            if (facts == null) {
                report.add(place.key("shape"), "is missing: a sweep or an overlap needs a shape");
            } else if (facts.hasMesh() || facts.compound()) {
                report.add(
                        place.key("shape"),
                        "a query's shape must be convex, not a " + (facts.compound() ? "compound" : "mesh"));
            }
        }
        names.bodyOrCharacter(place.key("attach"), query.attach());
        names.layer(place.key("layer"), query.layer());
        names.layers(place, "mask", query.mask());
        names.layers(place, "touch", query.touch());
        for (int i = 0; i < query.ignore().size(); i++) {
            names.anyBodyOrCharacter(
                    place.key("ignore").index(i), query.ignore().get(i));
        }
        values.notNegative(place, "maxTouches", Math.min(0, query.maxTouches()));
    }
}
