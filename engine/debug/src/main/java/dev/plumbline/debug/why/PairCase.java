package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Gap;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Ruling;
import dev.plumbline.core.World;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why two bodies did or did not collide. A rule that would keep them from it comes before how far apart they are. */
public final class PairCase {
    private final Stage stage;
    private final String first;
    private final String second;
    private final String both;

    public PairCase(Stage stage, String first, String second) {
        if (first.equals(second)) {
            throw new IllegalArgumentException("a pair needs two ids, but both are " + Words.quote(first));
        }
        this.stage = stage;
        this.first = first;
        this.second = second;
        both = Words.name(first) + " and " + Words.name(second);
    }

    public Explanation explain() {
        Body a = stage.standing(first);
        Body b = stage.standing(second);
        if (a == null || b == null) {
            // Both are looked at, since either may be unknown.
            List<Explanation> absences = Stream.of(first, second)
                    .filter(id -> stage.standing(id) == null)
                    .map(stage::absence)
                    .toList();
            return absences.get(0);
        }
        Frame.Event meeting = stage.frame.events().stream()
                .filter(event -> event.kind() != EventKind.EXIT && joins(event.a(), event.b()))
                .findFirst()
                .orElse(null);
        if (meeting != null && meeting.meeting() == Frame.Meeting.CONTACT) {
            String push = meeting.impulse() > 0
                    ? ", and push each other with " + Words.number(meeting.impulse(), 2) + " N·s this tick"
                    : "";
            return Answer.of(
                    "touching",
                    both + " are in contact" + push,
                    meeting.points().isEmpty() ? null : meeting.points().get(0));
        }
        World world = stage.worldOf(List.of(a, b)).world();
        BodyId one = world.bodies().get(0);
        BodyId other = world.bodies().get(1);
        Gap gap = world.gap(one, other);
        Explanation rule = filter(world, a, one, b, other);
        rule = rule == null ? kinds(a, b, meeting != null) : rule;
        if (rule != null) {
            String now = gap.distance() > 0 ? " (they are " + length(gap.distance()) + " apart)" : "";
            return new Explanation(rule.reason(), rule.text() + now, null, gap.point(), rule.setting());
        } else if (gap.distance() > 0) {
            return Answer.gap("apart", both + " are " + length(gap.distance()) + " apart", gap);
        } else if (stage.frame.tick() > 0 && (hasMesh(a) || hasMesh(b))) {
            return Answer.gap("apart", both + " overlap, but only the front of a mesh's triangles makes contact", gap);
        }
        return Answer.of("touching", both + " touch, and the next tick finds their contact", gap.point());
    }

    private boolean joins(String a, @Nullable String b) {
        return (a.equals(first) && second.equals(b)) || (a.equals(second) && first.equals(b));
    }

    private boolean hasMesh(Body body) {
        return Shapes.build(stage.scene, body.shape()).hasMesh();
    }

    private @Nullable Explanation filter(World world, Body a, BodyId one, Body b, BodyId other) {
        if (!sees(world, one, other)) {
            return masked(a, b);
        } else if (!sees(world, other, one)) {
            return masked(b, a);
        }
        Response response = world.response(world.layer(one), world.layer(other));
        if (response == Response.BLOCK || (response == Response.TOUCH && (a.sensor() || b.sensor()))) {
            return null;
        }
        String text = "the matrix says " + Words.of(response) + " for the layers " + Words.name(a.layer()) + " and "
                + Words.name(b.layer()) + ", so " + both + " pass through each other";
        return Answer.blaming("matrix", text, null, "matrix", a.layer(), b.layer());
    }

    /** Whether a body's mask has the other's layer, by the rule that a query on that layer is held to. */
    private static boolean sees(World world, BodyId body, BodyId other) {
        return world.ruling(Query.ray().layer(world.layer(other)), body).rule() != Ruling.Rule.BODY_MASK;
    }

    private static Explanation masked(Body body, Body other) {
        String text = Words.name(body.id()) + "'s mask lacks the layer " + Words.name(other.layer()) + ", which "
                + Words.name(other.id()) + " is on";
        return Answer.blaming("mask", text, body.id(), "mask", other.layer());
    }

    private @Nullable Explanation kinds(Body a, Body b, boolean meet) {
        if (a.sensor() || b.sensor()) {
            return a.sensor() ? sensed(a, b, meet) : sensed(b, a, meet);
        }
        for (Joint joint : stage.scene.joints()) {
            if (joins(joint.a(), joint.b())) {
                return Answer.blaming(
                        "joined",
                        both + " are joined by " + Words.name(joint.id()) + ", and joined bodies do not collide",
                        joint.id(),
                        "b");
            }
        }
        if (stage.isHidden(first) && b.type() == BodyType.DYNAMIC) {
            return hidden("no-dynamic", first);
        } else if (stage.isHidden(second) && a.type() == BodyType.DYNAMIC) {
            return hidden("no-dynamic", second);
        } else if (Stream.of(a, b)
                .noneMatch(body -> body.type() == BodyType.DYNAMIC
                        || stage.scene.characters().has(body.id()))) {
            String text = Words.name(first) + " is " + Words.of(a.type()) + " and " + Words.name(second) + " is "
                    + Words.of(b.type()) + ", and only a dynamic body or a character collides";
            return Answer.blaming("no-dynamic", text, a.type() == BodyType.STATIC ? second : first, "type");
        }
        return null;
    }

    private static Explanation hidden(String reason, String id) {
        return Answer.blaming(
                reason,
                Words.name(id) + " has no inner body, so sensors and dynamic bodies do not meet it",
                id,
                "innerBody");
    }

    private Explanation sensed(Body sensor, Body other, boolean inside) {
        String text = Words.name(sensor.id()) + " is a sensor, which blocks nothing";
        if (inside) {
            text += "; " + Words.name(other.id()) + " is inside it";
        } else if (other.sensor() || other.type() == BodyType.STATIC) {
            text += ", and does not see " + (other.sensor() ? "another sensor" : "a static body") + " such as "
                    + Words.name(other.id());
        } else if (stage.isHidden(other.id())) {
            return hidden("sensor", other.id());
        }
        return Answer.blaming("sensor", text, sensor.id(), "sensor");
    }
}
