package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Gap;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.PairRuling.Rule;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.run.PairRulings;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why two bodies did or did not collide. A rule that would keep them from it comes before how far apart they are. */
final class PairCase {
    /** Metres. Two that have met stay in contact until they are further apart than this. */
    private static final double PARTED = 0.025;

    /** Metres. Two that are nearer than this have met, though a pair that sleeps raises no events. */
    private static final double RESTING = 0.005;

    /** Metres. A mover is never deeper than this in static scenery that it collides with. */
    private static final double SUNK = 0.05;

    private final Step step;
    private final Stage stage;
    private final PairRulings rulings;
    private final String first;
    private final String second;
    private final String both;

    PairCase(Step step, String first, String second) {
        requireTwo(first, second);
        this.step = step;
        stage = step.now();
        rulings = new PairRulings(stage.scene, stage.frame::holds);
        this.first = first;
        this.second = second;
        both = Words.name(first) + " and " + Words.name(second);
    }

    static void requireTwo(String first, String second) {
        if (first.equals(second)) {
            throw new IllegalArgumentException("a pair needs two ids, but both are " + Words.quote(first));
        }
    }

    Explanation explain() {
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
        Frame.Event meeting = stage.meeting(first, second);
        Step.Way one = Objects.requireNonNull(step.way(first));
        Step.Way other = Objects.requireNonNull(step.way(second));
        Gap gap = one.end().gapTo(other.end());
        String now = gap.distance() > 0 ? " (they are " + length(gap.distance()) + " apart)" : "";
        Explanation rejected = ListenerVerdict.of(stage, first, second);
        boolean contact = meeting != null && meeting.meeting() == Frame.Meeting.CONTACT;
        Explanation differs = stage.isTraced() ? differs(meeting, ruling, a, b, gap) : null;
        if (differs != null) {
            return differs;
        }
        if (rejected != null && !ListenerVerdict.stops(stage, first, second)) {
            String text = rejected.text() + ", so it passes through"
                    + (contact ? "; their contact events are raised all the same" : now);
            Explanation passing = Answer.at(gap.point(), Answer.worded(rejected, text));
            return meeting == null ? passing : Answer.measured(passing, "depth", meeting.depth());
        } else if (meeting != null && contact) {
            Explanation touching = contact(meeting, ruling, gap, passes);
            return Answer.because(stage, touching, rejected != null ? rejected : causeOfContact());
        }
        Crossing crossing = meeting == null ? Crossing.of(one, other) : null;
        Explanation crossed = crossing == null
                        || !ruling.raisesEvents()
                        || !passes.isEmpty()
                        || exemption().findAny().isPresent()
                ? null
                : crossing.explain(stage, a, b);
        Explanation rule = Stream.concat(exemption(), ruling.rules().stream())
                .sorted(Comparator.comparing(each -> each != Rule.PARENT))
                .flatMap(each -> Stream.ofNullable(explain(each, ruling, a, b, meeting != null)))
                .findFirst()
                .orElse(null);
        if (rule != null) {
            // A sensor that has missed what crossed it is still a sensor.
            Explanation ruled = Answer.at(gap.point(), Answer.worded(rule, rule.text() + now));
            boolean missed = crossed != null
                    && crossed.reason().equals("tunnelled")
                    && rule.reason().equals("sensor");
            return Answer.because(stage, ruled, missed ? crossed : null);
        } else if (crossed != null) {
            return crossed;
        } else if (stage.isTraced() && gap.distance() < PARTED && ListenerVerdict.stops(stage, first, second)) {
            return Answer.of("touching", both + " touch: the one is the other's ground", gap.point());
        } else if (gap.distance() < RESTING && (isAsleep(first) || isAsleep(second)) && ruling.raisesEvents()) {
            return Answer.of("touching", both + " rest against each other, asleep" + passes, gap.point());
        } else if (gap.distance() > 0) {
            return Answer.gap("apart", both + " are " + length(gap.distance()) + " apart", gap);
        } else if (stage.frame.tick() == 0) {
            return Answer.of(
                    "touching",
                    both
                            + (stage.isTraced()
                                    ? " touch, by Plumbline's reckoning"
                                    : " touch, and the next tick finds their contact")
                            + passes,
                    gap.point());
        } else if (!stage.isTraced()
                && (one.end().shape().hasMesh() || other.end().shape().hasMesh())) {
            return Answer.gap("apart", both + " overlap, but only the front of a mesh's triangles makes contact", gap);
        }
        return Answer.disagreement(stage, both + " raised no contact event", "they touch" + passes, gap.point());
    }

    /** Where another engine has them meet and we would not, or has no event for an overlap that we would report. */
    private @Nullable Explanation differs(Frame.@Nullable Event meeting, PairRuling ruling, Body a, Body b, Gap gap) {
        if (meeting == null) {
            boolean missed = ruling.response() == Response.TOUCH && gap.distance() == 0 && stage.frame.tick() > 0;
            return missed
                    ? Answer.disagreement(
                            stage,
                            both + " raised no event",
                            "they overlap, and their filters let them meet",
                            gap.point())
                    : null;
        }
        String happened = both + (meeting.meeting() == Frame.Meeting.CONTACT ? " are in contact" : " overlap");
        Vec3 point = meeting.points().isEmpty() ? gap.point() : meeting.points().get(0);
        if (!ruling.raisesEvents()) {
            Explanation rule = ruling.rules().stream()
                    .flatMap(each -> Stream.ofNullable(explain(each, ruling, a, b, false)))
                    .findFirst()
                    .orElse(Answer.of("", "they do not meet", null));
            return Answer.disagreement(stage, happened, rule, point);
        }
        // An engine may report the contacts that it found before it moved the bodies.
        boolean apart = gap.distance() > PARTED + travel(a) + travel(b);
        return apart
                ? Answer.measured(
                        Answer.disagreement(stage, happened, "they are " + length(gap.distance()) + " apart", point),
                        "gap",
                        gap.distance())
                : null;
    }

    /** The furthest that any of its points can have gone in the tick, in metres. */
    private double travel(Body body) {
        Step.Way way = Objects.requireNonNull(step.way(body.id()));
        double speed = body.velocity().length()
                + body.angularVelocity().length() * way.end().reach();
        return Math.max(
                way.shift().length() + Crossing.swing(way),
                speed / stage.scene.settings().tickRate());
    }

    private Explanation contact(Frame.Event meeting, PairRuling ruling, Gap gap, String passes) {
        Vec3 point = meeting.points().isEmpty() ? null : meeting.points().get(0);
        if (!ruling.raisesEvents()) {
            return Answer.disagreement(stage, both + " are in contact", "they do not collide", point);
        } else if (meeting.depth() > SUNK && (sinks(first, second) || sinks(second, first))) {
            return Answer.disagreement(
                    stage,
                    both + " overlap by " + length(meeting.depth()) + ", and neither stops the other",
                    "they collide; a listener may have rejected the contact in a recording that does not keep its verdicts",
                    point);
        }
        String impulse = Words.number(meeting.impulse(), 2) + " N·s";
        String text = Double.isNaN(meeting.impulse())
                ? " are in contact, with an impulse that is unknown"
                : meeting.impulse() <= 0
                        ? " are in contact"
                        : gap.distance() > PARTED
                                ? " struck each other with " + impulse + " this tick, and are now "
                                        + length(gap.distance()) + " apart"
                                : " are in contact, and push each other with " + impulse + " this tick";
        Explanation touching = Answer.of("touching", both + text + passes, point);
        return Answer.measured(Answer.measured(touching, "impulse", meeting.impulse()), "depth", meeting.depth());
    }

    /** Whether a mover took no notice of scenery that it is in. A run that is not traced has no casts, and cannot say. */
    private boolean sinks(String id, String other) {
        SceneCharacter character = stage.scene.characters().find(id);
        Frame.CharacterState state = stage.frame.characters().get(id);
        Body body = stage.standing(other);
        return character != null
                && character.type() == SceneCharacter.Type.MOVER
                && state != null
                && !state.casts().isEmpty()
                && body != null
                && body.type() == BodyType.STATIC
                && !ListenerVerdict.stops(stage, id, other);
    }

    private @Nullable Explanation causeOfContact() {
        Explanation cause = BodyCase.missedTeleport(stage, List.of(first, second));
        cause = cause != null ? cause : JointHold.of(stage, first, second);
        return cause != null ? cause : JointHold.of(stage, second, first);
    }

    private boolean isAsleep(String id) {
        Frame.BodyState state = stage.frame.bodies().get(id);
        return state != null && state.asleep();
    }

    /** What a game had decided about this one pair, which no scene can say. */
    private Stream<Rule> exemption() {
        return stage.frame.exemptions().stream()
                .filter(pair -> joins(pair.a(), pair.b()))
                .map(pair -> pair.byFilter() ? Rule.CONTACT_FILTER : Rule.IGNORED_PAIR);
    }

    private String filterOwner() {
        List<String> owners = stage.frame.exemptions().stream()
                .filter(pair -> joins(pair.a(), pair.b()))
                .flatMap(pair -> pair.filters().stream())
                .map(Words::name)
                .toList();
        return owners.isEmpty()
                ? "the game's contact filter"
                : "the contact filter of " + String.join(" or of ", owners);
    }

    private boolean joins(String a, @Nullable String b) {
        return (a.equals(first) && second.equals(b)) || (a.equals(second) && first.equals(b));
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
                Answer.of("callback", filterOwner() + " lets " + both + " pass through each other", null);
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
