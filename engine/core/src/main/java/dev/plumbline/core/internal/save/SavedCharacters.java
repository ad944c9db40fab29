package dev.plumbline.core.internal.save;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.character.CharacterRow;
import dev.plumbline.core.internal.character.CharacterSpec;
import dev.plumbline.core.internal.character.CharacterTable;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.world.Physics;
import java.util.List;
import java.util.Map;

/** What a character has beyond its body: its settings, its held input, its flight and its ground. */
final class SavedCharacters {
    private static final List<Map.Entry<String, Integer>> VECTORS = List.of(
            Map.entry("walk", CharacterRow.WALK),
            Map.entry("inheritedVelocity", CharacterRow.INHERITED_VELOCITY),
            Map.entry("velocity", CharacterRow.VELOCITY),
            Map.entry("support", CharacterRow.SUPPORT),
            Map.entry("groundNormal", CharacterRow.NORMAL),
            Map.entry("surfaceVelocity", CharacterRow.SURFACE_VELOCITY));

    private final Bodies bodies;
    private final CharacterTable table;

    SavedCharacters(Physics physics) {
        bodies = physics.bodies;
        table = physics.characters.table;
    }

    void write(PropertyWriter out, int body) {
        CharacterSpec spec = table.spec(body);
        out.choice("type", spec.type);
        out.flag("box", spec.box);
        out.number("radius", spec.radius);
        out.number("height", spec.height);
        out.number("stepHeight", spec.stepHeight);
        out.number("maxSlope", spec.maxSlope);
        out.number("snapDistance", spec.snapDistance);
        out.number("pushForce", spec.pushForce);
        out.number("mass", spec.mass);
        out.number("jumpSpeed", spec.jumpSpeed);
        out.vector("up", spec.up);

        double[] row = table.row(body);
        VECTORS.forEach(vector -> out.vector(vector.getKey(), row, vector.getValue()));
        out.number("heightNow", row[CharacterRow.HEIGHT]);
        out.number("verticalSpeed", row[CharacterRow.VERTICAL_SPEED]);
        out.number("jump", row[CharacterRow.JUMP]);
        out.flag("surfaceMoves", CharacterRow.has(row, 0, CharacterRow.SURFACE_MOVES));
        out.flag("knocked", CharacterRow.has(row, 0, CharacterRow.KNOCKED));
        Ground ground = CharacterRow.ground(row, 0);
        out.choice("ground", ground);
        if (ground != Ground.AIR) {
            out.whole("groundIndex", (long) row[CharacterRow.GROUND_BODY]);
            out.whole("groundSerial", (long) row[CharacterRow.GROUND_ORDER]);
        }
    }

    void read(PropertyReader in, int body) {
        CharacterSpec spec = new CharacterSpec(in.choice("type", CharacterType.MOVER));
        if (!(bodies.shape(body).leaf(0) instanceof Convex)
                || bodies.shape(body).leafCount() != 1
                || bodies.type(body) != (spec.type == CharacterType.RIGID ? Bodies.DYNAMIC : Bodies.KINEMATIC)) {
            throw new IllegalArgumentException("the shape or the type of its body is not that of a character");
        }
        spec.box = in.flag("box");
        spec.radius = in.positive("radius");
        spec.height = in.positive("height");
        spec.stepHeight = in.number("stepHeight", spec.stepHeight, 0, Require.LARGEST);
        spec.maxSlope = in.number("maxSlope", spec.maxSlope, 0, 90);
        spec.snapDistance = in.number("snapDistance", spec.snapDistance, 0, Require.LARGEST);
        spec.pushForce = in.notNegative("pushForce", spec.pushForce);
        spec.mass = in.positive("mass");
        spec.jumpSpeed = in.number("jumpSpeed", spec.jumpSpeed, 0, Require.LARGEST);
        in.direction("up", spec.up);

        double[] row = new double[CharacterRow.STRIDE];
        VECTORS.forEach(vector -> in.vector(vector.getKey(), new V3()).store(row, vector.getValue()));
        row[CharacterRow.HEIGHT] = in.positive("heightNow");
        row[CharacterRow.VERTICAL_SPEED] = in.number("verticalSpeed", 0);
        row[CharacterRow.JUMP] = in.number("jump", 0, 0, Require.LARGEST);
        row[CharacterRow.FLAGS] = (in.flag("surfaceMoves") ? CharacterRow.SURFACE_MOVES : 0)
                | (in.flag("knocked") ? CharacterRow.KNOCKED : 0);
        Ground ground = in.choice("ground", Ground.AIR);
        row[CharacterRow.GROUND] = CharacterRow.code(ground);
        row[CharacterRow.GROUND_BODY] = ground == Ground.AIR ? Bodies.NONE : in.index("groundIndex", Limits.ITEMS);
        row[CharacterRow.GROUND_ORDER] = (double) in.whole("groundSerial", 0, 0, Handles.Parts.LAST_SERIAL);
        table.add(body, spec, row);
    }
}
