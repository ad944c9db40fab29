package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Disagreement;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.geometry.Triangle;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What goes with the painted art: panes on colliders that are far from it, the legend, and the pointer's measure. */
public final class DisagreementDrawing {
    private static final String OWNER = "disagreement";
    private static final int PANE = 0xFFB45CFF;
    /** In metres. */
    private static final double LIFT = 0.005;

    private final ViewportModel viewport;
    private @Nullable Disagreement paint;
    private Map<String, List<List<Vec3>>> panes = Map.of();
    private List<String> glazed = List.of();

    public DisagreementDrawing(ViewportModel viewport) {
        this.viewport = viewport;
    }

    /** Brings the editor's decals up to date. */
    public void update() {
        Disagreement wanted = viewport.disagreement().paint().getValue();
        boolean fresh = !Objects.equals(wanted, paint);
        if (fresh) {
            paint = wanted;
            panes = wanted == null ? Map.of() : wanted.panes();
        }
        List<String> shown = panes.keySet().stream()
                .filter(id -> viewport.picture().get(id) != null)
                .toList();
        if (fresh || !shown.equals(glazed)) {
            glazed = shown;
            viewport.decals()
                    .put(
                            OWNER,
                            shown.stream()
                                    .flatMap(id -> panes.getOrDefault(id, List.of()).stream())
                                    .map(DisagreementDrawing::decal)
                                    .toList());
        }
    }

    private static Decal decal(List<Vec3> pane) {
        Vec3 normal = new Triangle(pane.get(0), pane.get(1), pane.get(2)).normal();
        return Decal.lifted(pane, normal.times(LIFT), Ink.faded(PANE, 0.3));
    }

    public List<Paints.Key> legend() {
        return paint == null
                ? List.of()
                : List.of(
                        key(Disagreement.FULL, " or more outside"),
                        key(0.1, " outside"),
                        new Paints.Key("art on the collision", Disagreement.colour(0)),
                        key(-0.1, " inside"),
                        key(-Disagreement.FULL, " or more inside"),
                        new Paints.Key("collider far from art", PANE),
                        new Paints.Key("decoration", Disagreement.DECORATION));
    }

    private static Paints.Key key(double metres, String side) {
        return new Paints.Key("art " + Words.length(Math.abs(metres)) + side, Disagreement.colour(metres));
    }

    /** Gives the measure of the art along a line of sight, and of a collider before it. Says whether there was any. */
    public boolean explain(Sketch sketch, Ray sight) {
        Spot first = paint == null ? null : viewport.picker().surface(sight, Set.of());
        if (first == null) {
            return false;
        }
        Spot art = viewport.picker().surface(sight, thing -> thing.item() instanceof Body body && body.reference());
        String text = Stream.of(describe(art), describe(first))
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining(", behind a "));
        if (!text.isEmpty()) {
            sketch.ring(first.point(), 4, Ink.WHITE);
            sketch.figure(first.point(), text, Ink.WHITE);
        }
        return !text.isEmpty();
    }

    private @Nullable String describe(@Nullable Spot spot) {
        Placed thing =
                spot == null || spot.id() == null ? null : viewport.picture().get(spot.id());
        return paint == null || spot == null || thing == null
                ? null
                : paint.describe(thing.id(), thing.pose().inverse().apply(spot.point()));
    }
}
