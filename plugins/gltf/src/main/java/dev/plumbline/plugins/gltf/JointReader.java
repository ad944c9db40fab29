package dev.plumbline.plugins.gltf;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns limits on single axes into joints. What none of the five kinds allows alone, such as sliding and turning at once,
 * becomes a chain of them with light links between.
 */
final class JointReader {
    /** A link's share of the mass of the lighter body that it joins. */
    private static final double LINK_SHARE = 0.01;

    private final Document document;
    private final Transfer transfer;
    private final Map<Integer, Node> nodes;
    private final ImportedBodies imported;
    private final Inertias inertias;
    private final DriveReader driveReader;
    private final Map<Node, String> holders;

    /** One of a joint's frames, and the body that it is on. Null stands for the world. */
    private record End(@Nullable Body body, Pose frame) {}

    /** A joint of the file. Its limits and drives are on the connected end, as seen in the frame of its own. */
    private record Source(
            Node node, End own, End connected, DegreesOfFreedom free, List<JsonValue> drives, boolean collide) {
        Pose offset() {
            return own.frame.inverse().times(connected.frame);
        }
    }

    JointReader(Document document, Map<Integer, Node> nodes, ImportedBodies imported, Inertias inertias) {
        this.document = document;
        this.transfer = document.transfer;
        this.nodes = nodes;
        this.imported = imported;
        this.inertias = inertias;
        this.driveReader = new DriveReader(document);
        this.holders = imported.holders(nodes.values());
    }

    void read() throws SceneException {
        for (Node node : nodes.values()) {
            boolean khr = node.physics.has("joint");
            JsonValue joint = khr ? node.physics.get("joint") : node.json.extension(Dialect.OMI_JOINTS);
            JsonValue lists = document.root.extension(khr ? Dialect.KHR.bodies : Dialect.OMI_JOINTS);
            if (joint.has("constraints")) {
                betweenNodes(node, joint, lists);
            } else if (joint.exists()) {
                betweenFrames(node, joint, lists);
            }
        }
    }

    private @Nullable Node node(JsonValue reference) throws SceneException {
        return nodes.get(reference.indexIn(document.root.get("nodes")));
    }

    private End end(@Nullable Node holder, Node frame) {
        Body body = imported.bodies.get(holders.get(holder));
        if (body != null && body.sensor() && body.parent() != null) {
            body = imported.bodies.get(body.parent());
        }
        return new End(body, imported.shiftOf(body == null ? null : body.id()).times(frame.world.pose()));
    }

    private void betweenFrames(Node node, JsonValue joint, JsonValue lists) throws SceneException {
        Node connected = node(joint.get("connectedNode"));
        if (connected == null) {
            transfer.lost(node.label(), "the joint, whose other end is not in the scene");
            return;
        }
        imported.use(connected);
        JsonValue definition = joint.get("joint").in(lists.get("physicsJoints"));
        add(new Source(
                node,
                end(node, node),
                end(connected, connected),
                new DegreesOfFreedom(definition.get("limits").items(), false, document.scale()),
                definition.get("drives").items(),
                joint.get("enableCollision").flag()));
    }

    /** OMI's earlier form, in which one node names both bodies. */
    private void betweenNodes(Node node, JsonValue joint, JsonValue lists) throws SceneException {
        List<JsonValue> limits = new ArrayList<>();
        for (JsonValue reference : joint.get("constraints").items()) {
            limits.add(reference.in(lists.get("constraints")));
        }
        add(new Source(
                node,
                end(node(joint.get("nodeA")), node),
                end(node(joint.get("nodeB")), node),
                new DegreesOfFreedom(limits, true, document.scale()),
                List.of(),
                false));
    }

    private void add(Source source) throws SceneException {
        Node node = source.node;
        imported.use(node);
        if (Objects.equals(source.own.body, source.connected.body)) {
            transfer.lost(node.label(), "the joint, which does not join a body to something else");
            return;
        }
        boolean holds = !(source.free.isUnlimited() && source.drives.isEmpty());
        List<DegreesOfFreedom.Stage> stages = holds ? source.free.stages() : List.of();
        boolean ownNode = imported.at(node) == null;
        String id = imported.ids.take(ownNode ? node.label() : node.label() + "-joint");
        Set<Integer> taken = new HashSet<>();
        Body from = source.own.body;
        for (int i = 0; i < stages.size(); i++) {
            boolean last = i == stages.size() - 1;
            Body to = last ? source.connected.body : link(source, id);
            Joint joint = stage(
                    last
                            ? id
                            : imported.ids.take(
                                    id + "-" + "xyz".charAt(stages.get(i).axis())),
                    source,
                    stages.get(i),
                    from,
                    to,
                    taken);
            imported.joints.add(
                    joint.withCollide(source.collide).withProperties(last && ownNode ? Extras.read(node) : null));
            from = to;
        }
        if (!source.collide) {
            keepApart(source.own.body, source.connected.body, stages.size() == 1);
        }
        report(id, source, taken);
    }

    private Body link(Source source, String id) {
        double lightest = Stream.of(source.own.body, source.connected.body)
                .filter(Bodies::isDynamic)
                .mapToDouble(inertias::kilograms)
                .min()
                .orElse(1);
        Body link = imported.link(id + "-link", source.connected.frame.position(), 0.05, LINK_SHARE * lightest);
        imported.addPart(source.node, link);
        return link;
    }

    /** Only bodies that are joined directly pass through each other, so welded parts and the ends of a chain need more. */
    private void keepApart(@Nullable Body one, @Nullable Body other, boolean joined) {
        if (one == null || other == null) {
            return;
        }
        for (Body a : imported.partsOf(one)) {
            for (Body b : imported.partsOf(other)) {
                if (!(joined && a.id().equals(one.id()) && b.id().equals(other.id()))) {
                    imported.keepApart(a, b);
                }
            }
        }
    }

    /** @param taken gets the numbers of the drives that this joint holds */
    private Joint stage(
            String id,
            Source source,
            DegreesOfFreedom.Stage stage,
            @Nullable Body from,
            @Nullable Body to,
            Set<Integer> taken)
            throws SceneException {
        // The world cannot be the first body, and our own export says which was. With the ends swapped, the axis points
        // the other way.
        boolean swapped = to == null
                || (from != null
                        && Extras.ours(source.node.json)
                                .get(Extras.ON_FIRST_BODY)
                                .flag());
        Body second = swapped ? to : from;
        Joint joint = Joint.of(
                        id,
                        stage.type(),
                        Objects.requireNonNull(swapped ? from : to).id())
                .withB(second == null ? null : second.id());
        Vec3 own = Rounding.denoise(source.own.frame.position());
        Vec3 connected = Rounding.denoise(source.connected.frame.position());
        if (stage.type() == JointType.DISTANCE) {
            return joint.withAnchor(swapped ? own : connected)
                    .withAnchorB(swapped ? connected : own)
                    .withLimits(stage.range());
        }
        // The connected frame turns about its own origin. Where the file is at odds with its limits, the body's frame
        // is the better guess.
        boolean pivots =
                stage.type() != JointType.SLIDER && source.free.holdsAt(source.offset(), source.node.world.mirrors());
        joint = joint.withAnchor(swapped && !pivots ? own : connected);
        if (stage.type() == JointType.FIXED) {
            return joint;
        }
        boolean turns = stage.type() != JointType.SLIDER;
        Vec3 axis = source.node.unmirrored(Vec3.unit(stage.axis()), turns);
        // Our limits count from the pose at load.
        Quat q = source.offset().rotation();
        double start = turns
                ? Math.toDegrees(2 * StrictMath.atan2(q.xyz().dot(axis) * (q.w() < 0 ? -1 : 1), Math.abs(q.w())))
                : source.offset().position().dot(axis);
        Vec3 inWorld = source.own.frame.rotation().rotate(axis);
        joint = joint.withAxis(Rounding.denoise(inWorld.times(swapped ? -1 : 1)))
                .withLimits(less(stage.range(), stage.type() == JointType.BALL ? 0 : start))
                .withTwist(less(stage.twist(), start));
        for (int i = 0; i < source.drives.size(); i++) {
            JsonValue drive = source.drives.get(i);
            boolean onAxis = drive.get("axis").count() == stage.axis();
            if (DriveReader.turns(drive) == turns && (onAxis || stage.type() == JointType.BALL)) {
                Vec3 about = turns
                        ? source.own.frame.axis(Math.min(2, drive.get("axis").count()))
                        : null;
                DriveReader.Load load = new DriveReader.Load(
                        inertias.reduced(from, to, connected, about),
                        inertias.reduced(source.own.body, source.connected.body, connected, about),
                        !Bodies.isDynamic(from) || !Bodies.isDynamic(to));
                joint = driveReader.apply(joint, drive, onAxis ? start : 0, load, onAxis);
                taken.add(i);
            }
        }
        if (stage.type() == JointType.BALL && joint.spring() != null && taken.size() < 3) {
            transfer.rough(id, "its drive is a spring about all three axes");
        }
        return joint;
    }

    private static Joint.@Nullable Limits less(Joint.@Nullable Limits range, double start) {
        return range == null
                ? null
                : new Joint.Limits(DriveReader.tidy(range.min() - start), DriveReader.tidy(range.max() - start));
    }

    private void report(String id, Source source, Set<Integer> taken) throws SceneException {
        if (!source.free.holdsAt(source.offset(), source.node.world.mirrors())) {
            transfer.rough(id, "its two frames are apart, and it holds the bodies as they are placed");
        }
        if (!source.free.isExact()) {
            transfer.rough(id, "its limits are the nearest that a joint can have, and are hard");
        }
        for (int i = 0; i < source.drives.size(); i++) {
            JsonValue drive = source.drives.get(i);
            if (!taken.contains(i)
                    && !source.free.isLocked(
                            DriveReader.turns(drive), drive.get("axis").count())) {
                transfer.lost(id, "a drive that this kind of joint cannot have");
            }
        }
    }
}
