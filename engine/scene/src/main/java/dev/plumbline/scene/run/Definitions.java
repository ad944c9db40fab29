package dev.plumbline.scene.run;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.Shapes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the parts of a scene into the engine's definitions. */
public final class Definitions {
    final Scene scene;
    private final List<String> layers;
    private final Map<String, Integer> layerNumbers = new HashMap<>();

    public Definitions(Scene scene) {
        this.scene = scene;
        layers = scene.layerNames();
        for (String name : layers) {
            layerNumbers.put(name, layerNumbers.size());
        }
    }

    public int layer(String name) {
        Integer number = layerNumbers.get(name);
        if (number == null) {
            throw new IllegalArgumentException("unknown layer \"" + name + "\"");
        }
        return number;
    }

    public String layerName(int number) {
        return layers.get(number);
    }

    /** The layers of a mask, or null for all. */
    public @Nullable List<String> layerNames(long mask) {
        return mask == -1L
                ? null
                : layers.stream()
                        .filter(name -> (mask >>> layer(name) & 1) != 0)
                        .toList();
    }

    /** Null stands for all layers. */
    public long mask(@Nullable List<String> names) {
        if (names == null) {
            return -1L;
        }
        long bits = 0;
        for (String name : names) {
            bits |= 1L << layer(name);
        }
        return bits;
    }

    /** A world with the scene's settings, matrix and groups, and no bodies yet. */
    public World world() {
        World world = new World(scene.settings().tickRate());
        world.setGravity(scene.settings().gravity());
        world.setSleep(scene.settings().sleep());
        world.setSleepSpeed(scene.settings().sleepSpeed());
        world.setBounceSpeed(scene.settings().bounceSpeed());
        layerNumbers.forEach((name, number) -> world.journal().nameLayer(number, name));
        for (Layer layer : scene.layers()) {
            if (layer.color() != null) {
                world.journal().nameLayer(layer(layer.name()), layer.name(), Integer.decode(layer.color()));
            }
        }
        for (FilterMatrix.Entry entry : scene.matrix().entries()) {
            world.setResponse(layer(entry.a()), layer(entry.b()), entry.response());
        }
        for (ColliderGroup group : scene.groups()) {
            if (group.streamed() && scene.streaming() == null && group.loaded()) {
                // An action may start the streaming later.
                world.addStreamedGroup(group.id()).load();
            } else if (group.streamed()) {
                world.addStreamedGroup(group.id());
            } else if (group.loaded()) {
                world.addGroup(group.id());
            } else {
                world.addGroup(group.id()).unload();
            }
        }
        return world;
    }

    /** Settings with the values that a world now has. */
    public static Settings settings(World world, Settings others) {
        return others.withTickRate(world.tickRate())
                .withGravity(world.gravity())
                .withSleep(Tap.of(world).allowsSleep())
                .withSleepSpeed(world.sleepSpeed())
                .withBounceSpeed(world.bounceSpeed());
    }

    Shape shape(Body body) {
        return Shapes.build(scene, body.shape());
    }

    /** The body that the document has under an id, or null. */
    @Nullable
    Body authored(String id) {
        return scene.bodies().find(id);
    }

    public BodyDef body(Body body) {
        BodyDef def = BodyDef.of(shape(body))
                .name(body.id())
                .type(body.type())
                .position(body.position())
                .rotation(body.rotation().quat())
                .velocity(body.velocity())
                .angularVelocity(body.angularVelocity())
                .sensor(body.sensor())
                .layer(layer(body.layer()))
                .mask(mask(body.mask()))
                .group(body.group())
                .centreOfMass(body.centreOfMass())
                .friction(body.friction())
                .restitution(body.restitution())
                .rollingResistance(body.rollingResistance())
                .frictionCombine(body.frictionCombine())
                .restitutionCombine(body.restitutionCombine())
                .linearDamping(body.linearDamping())
                .angularDamping(body.angularDamping())
                .gravityScale(body.gravityScale())
                .lockRotation(body.lockRotation())
                .ccd(body.ccd())
                .spin(body.spin())
                .path(body.path() == null ? null : path(body.path()));
        return body.mass() == null ? def.density(body.density()) : def.mass(body.mass());
    }

    /** Gives a body that is in a world one key of {@link #body}, for the {@code set} action. */
    void setKey(World world, BodyId body, String key, Body values) {
        switch (key) {
            case "shape" -> world.setShape(body, shape(values));
            case "sensor" -> world.setSensor(body, values.sensor());
            case "group" -> world.setGroup(body, values.group());
            case "density", "mass" -> {
                if (values.mass() == null) {
                    world.setDensity(body, values.density());
                } else {
                    world.setMass(body, values.mass());
                }
            }
            case "centreOfMass" -> world.setCentreOfMass(body, values.centreOfMass());
            case "friction" -> world.setFriction(body, values.friction());
            case "restitution" -> world.setRestitution(body, values.restitution());
            case "frictionCombine" -> world.setFrictionCombine(body, values.frictionCombine());
            case "restitutionCombine" -> world.setRestitutionCombine(body, values.restitutionCombine());
            case "rollingResistance" -> world.setRollingResistance(body, values.rollingResistance());
            case "linearDamping" -> world.setLinearDamping(body, values.linearDamping());
            case "angularDamping" -> world.setAngularDamping(body, values.angularDamping());
            case "gravityScale" -> world.setGravityScale(body, values.gravityScale());
            case "lockRotation" -> world.setLockRotation(body, values.lockRotation());
            case "ccd" -> world.setCcd(body, values.ccd());
            case "spin" -> world.setSpin(body, values.spin());
            // BodySetter sets the first two last, and the others mean nothing to the engine.
            case "path", "parent", "killZone", "properties" -> {}
            default -> throw new IllegalStateException("Definitions does not know the key " + key);
        }
    }

    public CharacterDef character(SceneCharacter character) {
        CharacterDef def =
                CharacterDef.of(CharacterType.valueOf(character.type().name()));
        if (character.shape() == SceneCharacter.Form.BOX) {
            def.box(character.radius(), character.height());
        } else {
            def.capsule(character.radius(), character.height());
        }
        return def.name(character.id())
                .position(character.position())
                .rotation(character.rotation().quat())
                .up(character.up())
                .stepHeight(character.stepHeight())
                .maxSlope(character.maxSlope())
                .snapDistance(character.snapDistance())
                .pushForce(character.pushForce())
                .mass(character.mass())
                .jumpSpeed(character.jumpSpeed())
                .innerBody(character.innerBody())
                .layer(layer(character.layer()))
                .mask(mask(character.mask()));
    }

    public static JointDef joint(Joint joint, BodyId a, @Nullable BodyId b) {
        JointDef def = JointDef.of(joint.type(), a).name(joint.id()).axis(joint.axis());
        if (b != null) {
            def.to(b);
        }
        if (joint.anchor() != null) {
            def.anchor(joint.anchor());
        }
        if (joint.anchorB() != null) {
            def.anchorB(joint.anchorB());
        }
        if (joint.limits() != null) {
            def.limits(joint.limits().min(), joint.limits().max());
        }
        if (joint.spring() != null) {
            def.spring(joint.spring().frequency(), joint.spring().damping());
        }
        Joint.Motor motor = joint.motor();
        if (motor != null && motor.target() != null) {
            def.motor(motor.speed(), motor.maxForce(), motor.target());
        } else if (motor != null) {
            def.motor(motor.speed(), motor.maxForce());
        }
        if (joint.twist() != null) {
            def.twist(joint.twist().min(), joint.twist().max());
        }
        if (joint.breakForce() != null) {
            def.breakForce(joint.breakForce());
        }
        if (joint.breakTorque() != null) {
            def.breakTorque(joint.breakTorque());
        }
        return def.collide(joint.collide());
    }

    /** A query with its shape and filter, not yet aimed and ignoring nothing. */
    public Query query(SceneQuery asked) {
        Query query;
        if (asked.type() == SceneQuery.Type.RAY) {
            query = Query.ray();
        } else if (asked.shape() == null) {
            throw new IllegalArgumentException(asked.id() + " has no shape");
        } else {
            Shape shape = Shapes.build(scene, asked.shape());
            query = asked.type() == SceneQuery.Type.SWEEP ? Query.sweep(shape) : Query.overlap(shape);
        }
        if (asked.layer() != null) {
            query.layer(layer(asked.layer()));
        }
        return query.mask(mask(asked.mask())).touchLayers(mask(asked.touch())).sensors(asked.sensors());
    }

    static BodyPath path(MotionPath path) {
        List<BodyPath.Key> keys = path.keys().stream()
                .map(key -> new BodyPath.Key(
                        key.time(),
                        key.position(),
                        key.rotation() == null ? null : key.rotation().quat()))
                .toList();
        return BodyPath.through(keys)
                .withMode(BodyPath.Mode.valueOf(path.mode().name()))
                .withSmoothing(path.ease() == MotionPath.Ease.SMOOTH)
                .withMoves(MoveKind.of(path.teleport(), path.sweep()));
    }
}
