package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.SpatialOrder;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** Keeps 3D nodes in step with a picture. Changes are noted at once, and meshes are built a slice of time at a go. */
final class Pieces implements Picture.Listener {
    /** Beyond this many nodes, building merged meshes again on every tick is the cheaper way. */
    private static final int MOST_ALONE = 400;

    /** Batches are filled with runs of so many neighbours, so that a batch can be out of view as a whole. */
    private static final int NEIGHBOURS = 32;

    private final Group opaque = new Group();
    private final Group lines = new Group();
    private final Group hiddenLines = new Group();
    private final Group seeThrough = new Group();
    private final Materials materials = new Materials();
    private final Mesher mesher = new Mesher();
    private final Map<String, Piece> homes = new HashMap<>();
    private final Map<String, Placed> homeless = new LinkedHashMap<>();
    private final Set<Piece> all = new HashSet<>();
    private final TimeSlices slices = new TimeSlices();
    private final Map<Look, Piece> filling = new HashMap<>();
    private final Set<Piece> clear = new HashSet<>();
    private final Set<Piece> unbuilt = new LinkedHashSet<>();
    private Cutaway cutaway = Cutaway.NOTHING;
    private int alone;

    Materials materials() {
        return materials;
    }

    Group opaque() {
        return opaque;
    }

    Group lines() {
        return lines;
    }

    Group hiddenLines() {
        return hiddenLines;
    }

    Group seeThrough() {
        return seeThrough;
    }

    @Override
    public void changed(String id, @Nullable Placed placed) {
        Placed now = placed != null && placed.art() == null && placed.look().isSeen() ? placed : null;
        Piece home = homes.get(id);
        // What could move stays in a batch until it does: JavaFX visits every node in every pulse.
        boolean setsOff = home != null
                && now != null
                && !home.alone()
                && now.moves()
                && alone < MOST_ALONE
                && !home.poseOf(id).equals(now.pose());
        if (home != null && (now == null || setsOff || !home.suits(now))) {
            homes.remove(id);
            home.remove(id);
            outdate(home);
            if (home.isEmpty()) {
                discard(home);
            } else {
                // What leaves for being selected soon comes back, and then one batch is built again and not two.
                filling.put(home.look(), home);
            }
        }
        if (now == null) {
            homeless.remove(id);
        } else if (setsOff || homes.containsKey(id)) {
            house(now, setsOff);
        } else {
            homeless.put(id, now);
        }
    }

    private void house(Placed placed, boolean moving) {
        Piece piece = homes.computeIfAbsent(placed.id(), key -> pieceFor(placed, moving));
        if (piece.put(placed) || (cutaway.section() != null && piece.alone())) {
            outdate(piece);
        }
    }

    /** Things that came together are batched by place. */
    private void houseNewcomers() {
        Map<Look, List<Placed>> byLook = homeless.values().stream()
                .collect(Collectors.groupingBy(Placed::look, LinkedHashMap::new, Collectors.toList()));
        homeless.clear();
        for (List<Placed> alike : byLook.values()) {
            List<Vec3> places =
                    alike.stream().map(placed -> placed.pose().position()).toList();
            for (int i : SpatialOrder.ofPoints(places, NEIGHBOURS)) {
                house(alike.get(i), false);
            }
        }
    }

    private Piece pieceFor(Placed placed, boolean moving) {
        Look look = placed.look();
        boolean lively = moving || look.finish() == Look.Finish.SENSOR || look.finish() == Look.Finish.GLASS;
        boolean single = Piece.isHeavy(placed) || (lively && alone < MOST_ALONE);
        Piece batch = filling.get(look);
        if (!single && batch != null && !batch.isFull()) {
            return batch;
        }
        Piece piece = new Piece(materials, placed, single);
        all.add(piece);
        if (single) {
            alone++;
        } else {
            filling.put(look, piece);
        }
        if (look.opacity() < 1) {
            clear.add(piece);
        }
        if (look.hasHiddenLines()) {
            hiddenLines.getChildren().add(piece.hiddenLines());
        }
        (look.opacity() < 1 ? seeThrough : opaque).getChildren().add(piece.faces());
        lines.getChildren().add(piece.lines());
        return piece;
    }

    private void discard(Piece piece) {
        alone -= piece.alone() ? 1 : 0;
        filling.remove(piece.look(), piece);
        unbuilt.remove(piece);
        all.remove(piece);
        (clear.remove(piece) ? seeThrough : opaque).getChildren().remove(piece.faces());
        lines.getChildren().remove(piece.lines());
        hiddenLines.getChildren().remove(piece.hiddenLines());
    }

    private void outdate(Piece piece) {
        piece.outdate();
        unbuilt.add(piece);
    }

    void cutAt(Cutaway wanted) {
        if (!cutaway.equals(wanted)) {
            cutaway = wanted;
            homes.values().forEach(this::outdate);
        }
    }

    /** What is see-through must be drawn from back to front. */
    void sortFrom(Vec3 eye) {
        clear.forEach(piece -> piece.faces().setViewOrder(piece.position().distanceTo(eye)));
    }

    void cull(Frustum frustum) {
        all.forEach(piece -> piece.cull(frustum));
    }

    /** Builds for one slice of time, and says whether everything is built. */
    boolean build() {
        houseNewcomers();
        long deadline = slices.begin();
        while (!unbuilt.isEmpty() && System.nanoTime() - deadline < 0) {
            Piece piece = unbuilt.iterator().next();
            if (piece.buildSome(mesher, cutaway)) {
                unbuilt.remove(piece);
            }
        }
        return slices.end(unbuilt.isEmpty());
    }
}
