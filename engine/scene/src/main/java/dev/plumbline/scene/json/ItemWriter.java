package dev.plumbline.scene.json;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.util.List;

/** Writes items and shapes. Each takes one line, except for long lists of points, triangles or children. */
final class ItemWriter {

    private final Appendable out;

    ItemWriter(Appendable out) {
        this.out = out;
    }

    void item(Item item) throws IOException {
        JsonOut json = new JsonOut(out).put("id", item.id());
        if (item instanceof Body body) {
            body(json, body);
        } else if (item instanceof Joint joint) {
            joint(json, joint);
        } else if (item instanceof SceneCharacter character) {
            character(json, character);
        } else if (item instanceof SceneQuery query) {
            query(json, query);
        } else if (item instanceof Marker marker) {
            pose(json, marker.position(), marker.rotation()).put("group", marker.group());
        } else if (item instanceof SceneBehaviour behaviour) {
            json.put("use", behaviour.use()).put("settings", behaviour.settings());
        } else if (item instanceof ColliderGroup group) {
            json.put("loaded", group.loaded(), true).put("streamed", group.streamed(), false);
        }
        json.put("properties", item.properties()).end();
    }

    private static JsonOut pose(JsonOut json, Vec3 position, Rotation rotation) throws IOException {
        return json.put("position", position, Vec3.ZERO).put("rotation", rotation, Rotation.NONE);
    }

    private void body(JsonOut json, Body body) throws IOException {
        Body plain = BodyReader.BLANK;
        json.key("shape");
        shape(body.shape());
        pose(json.put("type", body.type(), plain.type()), body.position(), body.rotation())
                .put("velocity", body.velocity(), plain.velocity())
                .put("angularVelocity", body.angularVelocity(), plain.angularVelocity())
                .put("sensor", body.sensor(), false)
                .put("killZone", body.killZone(), false)
                .put("reference", body.reference(), false)
                .put("layer", body.layer(), plain.layer())
                .put("mask", body.mask())
                .put("group", body.group())
                .put("density", body.density(), plain.density())
                .put("mass", body.mass())
                .put("friction", body.friction(), plain.friction())
                .put("restitution", body.restitution(), plain.restitution())
                .put("linearDamping", body.linearDamping(), plain.linearDamping())
                .put("angularDamping", body.angularDamping(), plain.angularDamping())
                .put("gravityScale", body.gravityScale(), plain.gravityScale())
                .put("lockRotation", body.lockRotation(), false)
                .put("ccd", body.ccd(), false)
                .put("spin", body.spin(), plain.spin());
        MotionPath path = body.path();
        if (path != null) {
            json.key("path");
            path(path);
        }
    }

    private void path(MotionPath path) throws IOException {
        JsonOut json = new JsonOut(out);
        json.key("keys");
        rows(path.keys().size(), i -> {
            MotionPath.Key key = path.keys().get(i);
            new JsonOut(out)
                    .put("time", key.time())
                    .put("position", key.position())
                    .put("rotation", key.rotation())
                    .end();
        });
        json.put("mode", path.mode(), MotionPath.Mode.PINGPONG)
                .put("ease", path.ease(), MotionPath.Ease.LINEAR)
                .put("teleport", path.teleport(), false)
                .put("sweep", path.sweep(), false)
                .end();
    }

    private void joint(JsonOut json, Joint joint) throws IOException {
        Joint.Limits limits = joint.limits();
        boolean hasAxis = joint.type() == JointType.HINGE
                || joint.type() == JointType.SLIDER
                || !joint.axis().equals(Vec3.Y)
                || (joint.type() == JointType.BALL && limits != null);
        json.put("type", joint.type())
                .put("a", joint.a())
                .put("b", joint.b())
                .put("anchor", joint.anchor())
                .put("anchorB", joint.anchorB())
                .put("axis", hasAxis ? joint.axis() : null)
                .put("limits", limits == null ? null : List.of(limits.min(), limits.max()));
        Joint.Spring spring = joint.spring();
        if (spring != null) {
            json.key("spring");
            new JsonOut(out)
                    .put("frequency", spring.frequency())
                    .put("damping", spring.damping())
                    .end();
        }
        Joint.Motor motor = joint.motor();
        if (motor != null) {
            json.key("motor");
            new JsonOut(out)
                    .put("speed", motor.speed())
                    .put("maxForce", motor.maxForce())
                    .end();
        }
    }

    private static void character(JsonOut json, SceneCharacter character) throws IOException {
        SceneCharacter plain = SceneCharacter.of("");
        json.put("type", character.type(), plain.type()).put("shape", character.shape(), plain.shape());
        pose(json, character.position(), character.rotation())
                .put("radius", character.radius(), plain.radius())
                .put("height", character.height(), plain.height())
                .put("stepHeight", character.stepHeight(), plain.stepHeight())
                .put("maxSlope", character.maxSlope(), plain.maxSlope())
                .put("snapDistance", character.snapDistance(), plain.snapDistance())
                .put("pushForce", character.pushForce(), plain.pushForce())
                .put("mass", character.mass(), plain.mass())
                .put("jumpSpeed", character.jumpSpeed(), plain.jumpSpeed())
                .put("up", character.up(), plain.up())
                .put("walkSpeed", character.walkSpeed(), plain.walkSpeed())
                .put("crouchHeight", character.crouchHeight(), plain.crouchHeight())
                .put("innerBody", character.innerBody(), plain.innerBody())
                .put("layer", character.layer(), plain.layer())
                .put("mask", character.mask());
    }

    private void query(JsonOut json, SceneQuery query) throws IOException {
        SceneQuery plain = SceneQuery.of("", query.type());
        json.put("type", query.type()).put("origin", query.origin());
        if (query.type() != SceneQuery.Type.OVERLAP) {
            json.put("direction", query.direction()).put("distance", query.distance());
        }
        ShapeDef shape = query.shape();
        if (query.type() != SceneQuery.Type.RAY && shape != null) {
            json.key("shape");
            shape(shape);
            json.put("rotation", query.rotation(), Rotation.NONE);
        }
        json.put("attach", query.attach())
                .put("layer", query.layer())
                .put("mask", query.mask())
                .put("ignore", query.ignore(), plain.ignore())
                .put("touch", query.touch(), plain.touch())
                .put("sensors", query.sensors(), plain.sensors())
                .put("maxTouches", query.maxTouches(), plain.maxTouches());
    }

    void shape(ShapeDef shape) throws IOException {
        ShapeJson.write(shape, out);
    }

    private interface Row {
        void write(int index) throws IOException;
    }

    private void rows(int count, Row row) throws IOException {
        out.append('[');
        for (int i = 0; i < count; i++) {
            out.append(i == 0 ? "" : ", ");
            row.write(i);
        }
        out.append(']');
    }
}
