package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.BodyType;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Chooses each body's colour at one tick, and says what the colours stand for. */
public final class Paints {
    private static final int SCENERY = 0xFF7F8A9B;
    private static final int SCENERY_OVER_ART = 0xFF2F9BFF;
    private static final int DYNAMIC = 0xFFE0A458;
    private static final int KINEMATIC = 0xFF9D84E8;
    private static final int ASLEEP = 0xFF4F7FC9;
    private static final int ART = 0xFFC9BFA8;
    private static final int MOVER = 0xFF5FD0A0;
    private static final int RIGID = 0xFFF08FB0;
    private static final int WALKABLE = 0xFF7DB25E;
    private static final int STEEP = 0xFFD9805C;
    private static final int DIM = 0xFF4A5260;

    /** More hues than this cannot be told apart, and each costs a material. */
    private static final int HUES = 21;
    /** Steps of this angle keep any run of hues far apart. */
    private static final double GOLDEN_ANGLE = 137.508;

    private final Colouring colouring;
    private final Scene scene;
    private final @Nullable Islands islands;
    private final Map<String, Integer> layers = new HashMap<>();
    private final Map<String, Integer> groups = new HashMap<>();

    /** A line of the legend. */
    public record Key(String meaning, int colour) {}

    Paints(Colouring colouring, Scene scene, @Nullable Frame frame) {
        this.colouring = colouring;
        this.scene = scene;
        islands = colouring == Colouring.ISLAND && frame != null ? new Islands(scene, frame) : null;
        if (colouring == Colouring.GROUP) {
            scene.groups().forEach(group -> groups.put(group.id(), hue(groups.size())));
        }
    }

    /** What a body's colour depends on, apart from the body, the layers and the frame of a run under way. */
    List<?> sources() {
        return switch (colouring) {
            case GROUP -> List.of(colouring, groups);
            case ISLAND -> List.of(colouring, scene.joints(), islands == null);
            default -> List.of(colouring);
        };
    }

    boolean lightsHits() {
        return colouring == Colouring.LAYER_AND_TYPE;
    }

    int of(Body body, BodyType type, String layer, boolean asleep) {
        if (body.reference()) {
            return ART;
        }
        return switch (colouring) {
            case LAYER_AND_TYPE ->
                Ink.mixed(
                        layer.equals(Layer.DEFAULT_NAME) || body.killZone() ? ofType(body, type) : ofLayer(layer),
                        DIM,
                        asleep ? 0.2 : 0);
            case TYPE -> ofType(body, type);
            case LAYER -> ofLayer(layer);
            case GROUP -> groups.getOrDefault(body.group(), SCENERY);
            case SLEEP -> type != BodyType.DYNAMIC ? SCENERY : asleep ? ASLEEP : DYNAMIC;
            case ISLAND ->
                islands == null || type != BodyType.DYNAMIC ? SCENERY : hue(Math.max(0, islands.of(body.id())));
        };
    }

    int of(SceneCharacter character) {
        return colouring == Colouring.LAYER
                ? ofLayer(character.layer())
                : character.type() == SceneCharacter.Type.RIGID ? RIGID : MOVER;
    }

    /** Grey lines are lost on stone and concrete. A legend's colours stay as it gives them. */
    int overArt(int colour) {
        return colour == SCENERY && colouring == Colouring.LAYER_AND_TYPE ? SCENERY_OVER_ART : colour;
    }

    /** How terrain with a look is painted where it is walkable or not, or with null where that is not shown. */
    public static Look ground(Look look, @Nullable Boolean walkable) {
        int colour = walkable == null ? look.colour() : Ink.mixed(look.colour(), walkable ? WALKABLE : STEEP, 0.8);
        // Only its lines show that it is selected. A tint would change what the colours say.
        return new Look(colour, look.finish(), false, look.veil());
    }

    public static String verdict(boolean walkable) {
        return walkable ? "walkable" : "too steep";
    }

    /** The legend of terrain that is coloured for a character. */
    public static List<Key> legendOfGround(SceneCharacter walker) {
        return List.of(
                new Key(verdict(true) + " for " + walker.id(), WALKABLE),
                new Key(verdict(false) + ": over " + Words.degrees(walker.maxSlope()), STEEP));
    }

    static int unloaded(int colour) {
        return Ink.mixed(colour, DIM, 0.45);
    }

    private static int ofType(Body body, BodyType type) {
        return body.sensor()
                ? (body.killZone() ? Ink.BLOCK : Ink.SENSOR)
                : switch (type) {
                    case STATIC -> SCENERY;
                    case KINEMATIC -> KINEMATIC;
                    case DYNAMIC -> DYNAMIC;
                };
    }

    private int ofLayer(String layer) {
        return layer.equals(Layer.DEFAULT_NAME)
                ? SCENERY
                : layers.computeIfAbsent(layer, name -> Ink.mixed(Ink.of(Palette.layer(scene, name)), SCENERY, 0.15));
    }

    private static int hue(int number) {
        return Ink.of(Color.hsb(20 + GOLDEN_ANGLE * (number % HUES), 0.58, 0.88));
    }

    /** Empty for the usual colours, which the outliner's icons explain. */
    public List<Key> legend() {
        return switch (colouring) {
            case LAYER_AND_TYPE -> List.of();
            case TYPE ->
                List.of(
                        new Key("static", SCENERY),
                        new Key("kinematic", KINEMATIC),
                        new Key("dynamic", DYNAMIC),
                        new Key("sensor", Ink.SENSOR));
            case LAYER ->
                scene.layerNames().stream()
                        .map(name -> new Key(name, ofLayer(name)))
                        .toList();
            case GROUP ->
                Stream.concat(
                                Stream.of(new Key("no group", SCENERY)),
                                scene.groups().stream()
                                        .map(group -> new Key(group.id(), groups.getOrDefault(group.id(), SCENERY))))
                        .toList();
            case SLEEP ->
                List.of(new Key("awake", DYNAMIC), new Key("asleep", ASLEEP), new Key("not dynamic", SCENERY));
            case ISLAND -> List.of(new Key("one colour for each island", hue(0)), new Key("not dynamic", SCENERY));
        };
    }
}
