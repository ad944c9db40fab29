package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.editor.art.LoadedArt;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.prefab.PartNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document at a tick of its run, as the user is looking at it. It works out where each thing is and how it looks. */
public final class Moment {
    /** A marker is a cone that stands on its tip. */
    private static final ShapeDef PIN = new ShapeDef.Hull(Vec3.flatten(
            new Leaf(new Tessellator(8).cone(0, 0.22, 0.7), Pose.at(Vec3.Y.times(0.35))).vertices(Tessellator.FINE)));

    /** With more queries than this, lighting what they meet would light everything. */
    private static final int MOST_LAMPS = 32;

    private final Scene scene;
    private final @Nullable Frame frame;
    private final Scene frameScene;
    private final Selection selection;
    private final Set<String> selectedParts = new HashSet<>();
    private final Map<String, Integer> lit = new HashMap<>();
    private final Paints paints;
    private final ArtView art;
    private final Set<String> touchedLayers = new HashSet<>();

    /** One in which no model has been loaded. */
    public Moment(Scene scene, @Nullable Frame frame, Scene frameScene, Selection selection, Colouring colouring) {
        this(scene, frame, frameScene, selection, colouring, ArtView.NONE);
    }

    /** @param frameScene the document that the frame was made from, which may be a few edits old */
    public Moment(
            Scene scene,
            @Nullable Frame frame,
            Scene frameScene,
            Selection selection,
            Colouring colouring,
            ArtView art) {
        this.art = art;
        this.scene = scene;
        this.frame = frame;
        this.frameScene = frameScene;
        this.selection = selection;
        if (!scene.instances().isEmpty()) {
            selection.ids().stream()
                    .filter(scene.instances()::has)
                    .forEach(id -> scene.partsOf(id).forEach(part -> selectedParts.add(part.id())));
        }
        paints = new Paints(colouring, scene, frame);
        if (frame != null && paints.lightsHits() && frame.queries().size() <= MOST_LAMPS) {
            for (Frame.QueryResult result : frame.queries().values()) {
                result.touches().forEach(hit -> lit.putIfAbsent(hit.body(), Ink.TOUCH));
                Stream.ofNullable(result.block()).forEach(hit -> lit.put(hit.body(), Ink.BLOCK));
            }
        }
        scene.matrix().entries().stream()
                .filter(entry -> entry.response() == Response.TOUCH)
                .forEach(entry -> Collections.addAll(touchedLayers, entry.a(), entry.b()));
        touchedLayers.remove(Layer.DEFAULT_NAME);
    }

    public Scene scene() {
        return scene;
    }

    public @Nullable Frame frame() {
        return frame;
    }

    public Paints paints() {
        return paints;
    }

    /** The character by which ground is judged: the selected one, or else the first, or else one with the defaults. */
    public SceneCharacter walker() {
        return scene.characters().stream()
                .filter(character -> selection.contains(character.id()))
                .findFirst()
                .or(() -> scene.characters().stream().findFirst())
                .orElseGet(() -> SceneCharacter.of("a default character"));
    }

    ArtView art() {
        return art;
    }

    public Selection selection() {
        return selection;
    }

    /** Whether it is selected, itself or with its instance. */
    public boolean isSelected(String id) {
        return selection.contains(id) || selectedParts.contains(id);
    }

    Set<String> selectedParts() {
        return selectedParts;
    }

    /** The frame, if it is past tick 0. Until then the document itself says where everything is, unless it is a trace's, which holds what comes later too. */
    @Nullable
    Frame running() {
        return frame != null && (frame.tick() > 0 || frame.traceEngine() != null) ? frame : null;
    }

    Set<String> lit() {
        return lit.keySet();
    }

    public boolean isLoaded(@Nullable String group) {
        return group == null
                || frame == null
                || frame.loadedGroups().contains(group)
                || !frameScene.groups().has(group);
    }

    /** Whether the run has removed a body or switched it off, so that it is not shown. */
    public boolean isOut(@Nullable String id) {
        Frame running = running();
        return id != null
                && running != null
                && running.removedBodies().contains(id)
                && !running.addedBodies().containsKey(id);
    }

    /** Where a body, character or marker is. Anything else is where the document has it. */
    public Pose poseOf(@Nullable String id) {
        Pose start = startOf(id);
        Frame running = running();
        Frame.BodyState body = running == null ? null : running.bodies().get(id);
        Frame.CharacterState character =
                running == null ? null : running.characters().get(id);
        Pose now = body != null
                ? new Pose(body.position(), body.rotation())
                : character != null ? new Pose(character.position(), character.rotation()) : null;
        if (now == null) {
            Item carrier = running == null ? null : carrierOfArt(id);
            return carrier == null ? start : travelOf(carrier.id()).times(start);
        }
        // Until the run has caught up with an edit, the thing is shown moved as far as its start was.
        Pose was = Poses.of(frameScene, id);
        // What the run has added or redefined has no start in the document to be edited.
        return was.equals(start) || (running != null && running.addedBodies().containsKey(id))
                ? now
                : new Pose(
                        now.position().plus(start.position().minus(was.position())),
                        start.rotation().times(was.rotation().inverse()).times(now.rotation()));
    }

    /** Where the document has a thing, or where a body was when the run added it. */
    public Pose startOf(@Nullable String id) {
        Body added = frame == null || id == null || scene.bodies().has(id)
                ? null
                : frame.addedBodies().get(id);
        return added == null ? Poses.of(scene, id) : added.startPose();
    }

    /** The joints as the run has made them. Until it has begun, they are the document's, which can be edited. */
    public Items<Joint> joints() {
        List<Joint> changed =
                frame == null || frame.tick() == 0 ? null : frame.ruleChanges().joints();
        return changed == null ? scene.joints() : Items.of(changed);
    }

    /** What moves the reference art with this id, which no frame lists. Null for anything else. */
    private @Nullable Item carrierOfArt(@Nullable String id) {
        Body body = id == null ? null : scene.bodies().find(id);
        return body != null && body.reference() ? Parents.carrier(scene, body) : null;
    }

    /** The motion that has taken a thing from its start to where it is. */
    public Pose travelOf(@Nullable String id) {
        return poseOf(id).times(startOf(id).inverse());
    }

    /** Where anything is. A query goes with what it is attached to, and a joint with its first body. */
    public Pose poseOf(Item item) {
        if (item instanceof SceneQuery query) {
            return travelOf(query.attach()).times(Poses.of(scene, item));
        }
        return item instanceof Joint joint ? travelOf(joint.a()).times(Poses.of(scene, item)) : poseOf(item.id());
    }

    /** How the thing with this id is shown, or null if it is not. */
    @Nullable
    Placed place(String id, ViewState view, boolean covered) {
        Frame running = running();
        Item item = running != null && running.addedBodies().containsKey(id)
                ? running.addedBodies().get(id)
                : running != null && running.removedBodies().contains(id) ? null : scene.find(id);
        Item carrier = running == null ? null : carrierOfArt(id);
        if (running != null && carrier != null && running.removedBodies().contains(carrier.id())) {
            return null;
        }
        if (item instanceof Body body && view.isVisible(id, body.group(), body.layer())) {
            return place(body, covered);
        } else if (item instanceof SceneCharacter character && view.isVisible(id, null, character.layer())) {
            Frame.CharacterState state =
                    running == null ? null : running.characters().get(id);
            if (running != null && state == null) {
                return null;
            }
            ShapeDef shape = shapeOf(character, poseOf(id), state == null ? character.height() : state.height());
            int colour = paints.of(character);
            return new Placed(item, shape, poseOf(id), look(item, colour, Look.Finish.PLAIN), true);
        } else if (item instanceof Marker marker && view.isVisible(id, marker.group(), null)) {
            return new Placed(item, PIN, poseOf(id), look(item, Ink.MARKER, Look.Finish.PLAIN), false);
        }
        return null;
    }

    private Placed place(Body body, boolean covered) {
        Frame running = running();
        Frame.BodyState state = running == null ? null : running.bodies().get(body.id());
        BodyType type = state == null ? body.type() : state.type();
        String layer = state == null ? body.layer() : state.layer();
        // A body that an action adds or redefines may be a few edits old, and name a shape that has since gone.
        Scene names = running != null && running.addedBodies().containsKey(body.id()) ? frameScene : scene;
        ShapeDef shape = Shapes.expand(names, body.shape());
        int colour = paints.of(body, type, layer, state != null && state.asleep());
        colour = art.veil(body, true, covered) == Look.Veil.X_RAY ? paints.overArt(colour) : colour;
        Integer lamp = lit.get(body.id());
        if (lamp != null && !Leaves.of(shape, Pose.IDENTITY).hasMesh()) {
            colour = Ink.mixed(colour, lamp, type == BodyType.STATIC ? 0.2 : 0.6);
        }
        Look.Finish finish = body.sensor()
                ? Look.Finish.SENSOR
                : type != BodyType.STATIC || body.reference()
                        ? Look.Finish.PLAIN
                        : touchedLayers.contains(layer) ? Look.Finish.GLASS : Look.Finish.RULED;
        Item carrier = carrierOfArt(body.id());
        Pose pose = state == null && carrier == null ? Poses.of(scene, body) : poseOf(body.id());
        boolean carried = carrier != null
                && !(carrier instanceof Body above && above.type() == BodyType.STATIC && above.parent() == null);
        Placed plain =
                new Placed(body, shape, pose, look(body, colour, finish, covered), type != BodyType.STATIC || carried);
        return body.reference() ? asArt(body, plain) : plain;
    }

    /** A model stands in for the body's shape. That is a ghost while the model loads, and a pane if it cannot. */
    private Placed asArt(Body body, Placed plain) {
        Art named = body.art();
        ShapeDef shape = plain.shape();
        Drawing drawing = art.painted().get(body.id());
        Look look = drawing == null ? plain.look() : look(body, Look.UNTINTED, Look.Finish.PLAIN);
        if (named != null) {
            LoadedArt loaded = art.loaded().get(named);
            ShapeDef.Mesh mesh = loaded == null ? null : loaded.mesh(named.scale());
            if (loaded == null) {
                look = look(body, Ink.MUTED, Look.Finish.GHOST);
            } else if (mesh == null) {
                look = look(body, Ink.MISSING, Look.Finish.GLASS);
            } else {
                shape = mesh;
                drawing = drawing == null ? loaded.drawing(named.scale()) : drawing;
                look = look(body, Look.UNTINTED, Look.Finish.PLAIN);
            }
        }
        return new Placed(body, shape, plain.pose(), look, plain.moves(), look.seeThrough() ? null : drawing);
    }

    private Look look(Item item, int colour, Look.Finish finish) {
        return look(item, colour, finish, false);
    }

    private Look look(Item item, int colour, Look.Finish finish, boolean covered) {
        String group = PartNames.groupOf(item);
        boolean selected = isSelected(item.id()) || (group != null && selection.contains(group));
        Look.Veil veil = item instanceof Body body ? art.veil(body, selected, covered) : Look.Veil.NONE;
        if (isLoaded(group)) {
            return new Look(colour, finish, selected, veil);
        }
        // At tick 0 an unloaded group is still being built on, so it stays solid.
        return running() == null
                ? new Look(Paints.unloaded(colour), finish, selected, veil)
                : new Look(Ink.MUTED, Look.Finish.GHOST, selected, veil);
    }

    /** A character's solid at a pose and a height, in the frame of that pose. */
    public static ShapeDef shapeOf(SceneCharacter character, Pose pose, double height) {
        Leaf solid = CharacterSolid.local(character, pose, height);
        return new ShapeDef.Compound(List.of(new ShapeDef.Child(
                solid.shape(),
                Rounding.denoise(solid.pose().position()),
                Rotation.of(solid.pose().rotation()))));
    }
}
