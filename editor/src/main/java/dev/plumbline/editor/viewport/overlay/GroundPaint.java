package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Access;
import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.debug.audit.Patch;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paints the ground by what the audit's character can do there. Each verdict has a shape as well as a colour. */
public final class GroundPaint {
    private static final String OWNER = "audit";
    /** In metres. */
    private static final double LIFT = 0.02;

    private final ViewportModel viewport;
    private final Map<Vec3, List<Patch>> cells = new HashMap<>();
    private @Nullable Exploration painted;
    private double cellSize = 1;

    public GroundPaint(ViewportModel viewport) {
        this.viewport = viewport;
        viewport.workbench().view().exploration().addListener((property, before, now) -> viewport.repaint());
    }

    /** Brings the editor's decals up to date. */
    @SuppressWarnings("ReferenceEquality") // Comparing every patch on every picture would cost more than drawing them.
    public void update() {
        // It would cover the paint on the art, whose colours mean something else.
        Exploration wanted =
                viewport.shows(Note.AUDITED_GROUND) && !viewport.disagreement().isOn()
                        ? viewport.workbench().view().exploration().get()
                        : null;
        if (wanted == painted) {
            return;
        }
        painted = wanted;
        List<Patch> patches = wanted == null ? List.of() : wanted.patches();
        SceneCharacter walker = wanted == null
                ? null
                : viewport.workbench().scene().characters().find(wanted.character());
        Vec3 up = walker == null ? Vec3.Y : walker.up().normalized();
        viewport.decals()
                .put(OWNER, patches.stream().map(patch -> decal(patch, up)).toList());
        cellSize = patches.stream().mapToDouble(Patch::size).max().orElse(1);
        cells.clear();
        patches.forEach(patch -> cells.computeIfAbsent(cellOf(patch.position()), cell -> new ArrayList<>())
                .add(patch));
    }

    private Vec3 cellOf(Vec3 point) {
        return point.map(value -> Math.floor(value / cellSize) + 0.0);
    }

    private static Decal decal(Patch patch, Vec3 up) {
        Vec3 u = up.perpendicular().times(patch.size() / 2);
        Vec3 v = up.cross(u);
        List<Vec3> plan =
                switch (patch.access()) {
                    case ON_FOOT -> square(u.times(0.94), v.times(0.94));
                    case BY_JUMPING -> List.of(u, v, u.times(-1), v.times(-1));
                    case TOO_STEEP -> List.of(u.minus(v), v, u.plus(v).times(-1));
                    case TOO_LOW -> square(u, v.times(0.4));
                    case UNREACHABLE -> square(u.times(0.6), v.times(0.6));
                };
        Vec3 normal = patch.normal();
        Vec3 middle = patch.position().plus(normal.times(LIFT));
        // Each corner goes up or down to the ground's plane. On a cliff that would be without end.
        double facing = Math.max(0.2, normal.dot(up));
        return new Decal(
                plan.stream()
                        .map(corner -> middle.plus(corner).minus(up.times(corner.dot(normal) / facing)))
                        .toList(),
                Ink.faded(colourOf(patch.access()), patch.access() == Access.ON_FOOT ? 0.45 : 0.8));
    }

    private static List<Vec3> square(Vec3 u, Vec3 v) {
        return List.of(u.plus(v), v.minus(u), u.plus(v).times(-1), u.minus(v));
    }

    private static int colourOf(Access access) {
        return switch (access) {
            case ON_FOOT -> 0xFF3FCF6A;
            case BY_JUMPING -> 0xFF3D9BFF;
            case TOO_STEEP -> 0xFFF0524A;
            case TOO_LOW -> 0xFFF2B02E;
            case UNREACHABLE -> 0xFFC65CE8;
        };
    }

    public List<Paints.Key> legend() {
        return painted == null
                ? List.of()
                : Arrays.stream(Access.values())
                        .map(access -> new Paints.Key(Words.of(access), colourOf(access)))
                        .toList();
    }

    /** Says why the ground along a line of sight has its colour. */
    public void explain(Sketch sketch, Ray sight) {
        Spot spot = painted == null ? null : viewport.picker().surface(sight, Set.of());
        if (spot != null) {
            Vec3 home = cellOf(spot.point());
            IntStream.range(0, 27)
                    .mapToObj(i -> home.plus(new Vec3(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1)))
                    .flatMap(cell -> cells.getOrDefault(cell, List.of()).stream())
                    .filter(patch -> patch.normal().dot(spot.normal()) > 0.7)
                    .min(Comparator.comparingDouble(patch -> patch.position().distanceTo(spot.point())))
                    .ifPresent(patch -> {
                        sketch.ring(patch.position(), 4, Ink.WHITE);
                        sketch.figure(patch.position(), patch.why(), colourOf(patch.access()));
                    });
        }
    }
}
