package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Gap;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.PairRuling.Rule;
import dev.plumbline.core.Response;
import dev.plumbline.core.World;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.run.PairRulings;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why two bodies did or did not collide. A rule that would keep them from it comes before how far apart they are. */
public final class PairCase {
    private final Stage stage;
    private final PairRulings rulings;
    private final String first;
    private final String second;
    private final String both;

    public PairCase(Stage stage, String first, String second) {
        if (first.equals(second)) {
            throw new IllegalArgumentException("a pair needs two ids, but both are " + Words.quote(first));
        }
        this.stage = stage;
        rulings = new PairRulings(stage.scene, stage.frame::holds);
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
        PairRuling ruling = rulings.of(stage.item(a), stage.item(b));
        String passes = ruling.rules().contains(Rule.AXIS_CHARACTER)
                ? "; only static convex bodies stop an axis character"
                : "";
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
                    both + " are in contact" + push + passes,
                    meeting.points().isEmpty() ? null : meeting.points().get(0));
        }
        World world = stage.worldOf(List.of(a, b)).world();
        Gap gap = world.gap(world.bodies().get(0), world.bodies().get(1));
        Explanation rule = Stream.concat(exemption(), ruling.rules().stream())
                .sorted(Comparator.comparing(each -> each != Rule.PARENT))
                .flatMap(each -> Stream.ofNullable(explain(each, ruling, a, b, meeting != null)))
                .findFirst()
                .orElse(null);
        if (rule != null) {
            String now = gap.distance() > 0 ? " (they are " + length(gap.distance()) + " apart)" : "";
            return new Explanation(rule.reason(), rule.text() + now, null, gap.point(), rule.setting());
        } else if (gap.distance() > 0) {
            return Answer.gap("apart", both + " are " + length(gap.distance()) + " apart", gap);
        } else if (stage.frame.tick() > 0 && (hasMesh(a) || hasMesh(b))) {
            return Answer.gap("apart", both + " overlap, but only the front of a mesh's triangles makes contact", gap);
        }
        return Answer.of("touching", both + " touch, and the next tick finds their contact" + passes, gap.point());
    }

    /** What a game had decided about this one pair, which no scene can say. */
    private Stream<Rule> exemption() {
        return stage.frame.exemptions().stream()
                .filter(pair -> joins(pair.a(), pair.b()))
                .map(pair -> pair.byFilter() ? Rule.CONTACT_FILTER : Rule.IGNORED_PAIR);
    }

    private boolean joins(String a, @Nullable String b) {
        return (a.equals(first) && second.equals(b)) || (a.equals(second) && first.equals(b));
    }

    private boolean hasMesh(Body body) {
        return Shapes.build(stage.scene, body.shape()).hasMesh();
    }

    /** Null for a rule that does not keep the two from a contact. */
    private @Nullable Explanation explain(Rule rule, PairRuling ruling, Body a, Body b, boolean meet) {
        String stopped = ruling.response() == Response.BLOCK
                ? "; " + Words.name(ruling.stopsFirst() ? first : second) + " is stopped all the same, with no events"
                : "";
        return switch (rule) {
            case UNLOADED, DISABLED, AXIS_CHARACTER -> null;
            case IGNORED_PAIR ->
                Answer.of("ignored", "the game has told the world to ignore the pair of " + both, null);
            case CONTACT_FILTER ->
                Answer.of("callback", "the game's contact filter lets " + both + " pass through each other", null);
            case FIRST_MASK -> Answer.masked("mask", first, second, b.layer());
            case SECOND_MASK -> Answer.masked("mask", second, first, a.layer());
            case MATRIX -> {
                String text = "the matrix says " + Words.of(stage.scene.matrix().get(a.layer(), b.layer()))
                        + " for the layers " + Words.name(a.layer()) + " and " + Words.name(b.layer()) + ", so " + both
                        + " pass through each other";
                yield Answer.blaming("matrix", text, null, "matrix", a.layer(), b.layer());
            }
            case SENSOR, NOT_SENSED -> a.sensor() ? sensed(ruling, a, b, meet) : sensed(ruling, b, a, meet);
            case PARENT -> {
                String child = second.equals(a.parent()) ? first : second;
                String text = Words.name(child) + " rides on " + Words.name(child.equals(first) ? second : first)
                        + ", and a child never meets its parent";
                yield Answer.blaming("parent", text, child, "parent");
            }
            case JOINED -> {
                String joint = rulings.joints(a, b).get(0).id();
                String text = both + " are joined by " + Words.name(joint) + ", and joined bodies do not collide";
                yield Answer.blaming("joined", text + stopped, joint, "b");
            }
            case NO_INNER_BODY -> noInnerBody("no-dynamic", stage.lacksInnerBody(first) ? first : second, stopped);
            case NO_DYNAMIC -> {
                String text = Words.name(first) + " is " + Words.of(a.type()) + " and " + Words.name(second) + " is "
                        + Words.of(b.type()) + ", and only a dynamic body or a character collides";
                yield Answer.blaming("no-dynamic", text, a.type() == BodyType.STATIC ? second : first, "type");
            }
        };
    }

    private static Explanation noInnerBody(String reason, String id, String more) {
        String text = Words.name(id) + " has no inner body, so sensors and dynamic bodies do not meet it";
        return Answer.blaming(reason, text + more, id, "innerBody");
    }

    private static Explanation sensed(PairRuling ruling, Body sensor, Body other, boolean inside) {
        String text = Words.name(sensor.id()) + " is a sensor, which blocks nothing";
        if (inside) {
            text += "; " + Words.name(other.id()) + " is inside it";
        } else if (ruling.rules().contains(Rule.NOT_SENSED)) {
            text += ", and does not see " + (other.sensor() ? "another sensor" : "a static body") + " such as "
                    + Words.name(other.id());
        } else if (ruling.rules().contains(Rule.NO_INNER_BODY)) {
            return noInnerBody("sensor", other.id(), "");
        }
        return Answer.blaming("sensor", text, sensor.id(), "sensor");
    }
}
