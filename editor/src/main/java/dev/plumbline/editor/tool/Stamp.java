package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.IdAllocator;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.PrefabContents;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Places instances of the prefab in hand: one with a click, and a row or a floor of them with a drag. */
public final class Stamp {
    private static final int MOST_AT_ONCE = 10_000;

    /** A surface that leans further than this from level, as the cosine, is a side to build against. */
    private static final double SIDE = 0.5;

    private final Editor editor;
    private final ObjectProperty<@Nullable String> prefab = new SimpleObjectProperty<>();
    private Bounds extent = new Bounds(Vec3.ZERO, Vec3.ZERO);
    private int quarterTurns;

    Stamp(Editor editor) {
        this.editor = editor;
        editor.document().addListener((property, before, now) -> {
            if (prefab.get() != null && !now.prefabs().equals(before.prefabs())) {
                take(now.prefabs().containsKey(prefab.get()) ? prefab.get() : null);
            }
        });
        editor.view().openings().addListener((property, before, now) -> take(null));
    }

    /** The name of the prefab in hand, if any. */
    public ObservableValue<@Nullable String> prefab() {
        return prefab;
    }

    public boolean isInHand() {
        return prefab.get() != null;
    }

    /** Takes a prefab in hand, or with null puts it down. */
    public void take(@Nullable String name) {
        if (name != null) {
            Scene alone = PrefabContents.open(editor.scene(), name);
            extent = alone.bodies().stream()
                    .filter(body -> !body.sensor() || alone.bodies().stream().allMatch(Body::sensor))
                    .map(body -> Leaves.inWorld(alone, body).bounds())
                    .reduce(Bounds::union)
                    .orElse(new Bounds(Vec3.ZERO, Vec3.ZERO));
        }
        prefab.set(name);
        editor.viewport().repaint();
    }

    /** Turns what is in hand by a quarter. */
    public void turn() {
        quarterTurns = (quarterTurns + 1) % 4;
        editor.viewport().repaint();
    }

    /** Places one where the pointer is. */
    public void place(Pointer pointer) {
        place(List.of(origin(pointer)));
    }

    private void place(List<Vec3> origins) {
        String name = Objects.requireNonNull(prefab.get());
        IdAllocator ids = new IdAllocator(editor.scene());
        List<Instance> placed = origins.stream()
                .map(origin -> Instance.of(ids.freshInstance(Ids.lastName(name)), name)
                        .withPosition(origin)
                        .withRotation(rotation())
                        .withGroup(
                                editor.view().inPlace().get() == null
                                        ? editor.toolSettings().targetGroup().get()
                                        : null))
                .toList();
        editor.edit(
                "Place " + (placed.size() == 1 ? placed.get(0).id() : placed.size() + " of " + name),
                EditResult.adding(editor.scene(), placed));
    }

    private Rotation rotation() {
        return Rotation.ofAngles(0, 90 * quarterTurns, 0);
    }

    private Bounds box() {
        return extent.transformed(new Pose(Vec3.ZERO, rotation().quat()));
    }

    /** It stands on a floor. Against a side it stands beside that, as low as the thing that has the side. */
    private Vec3 origin(Pointer pointer) {
        Spot spot = Snaps.site(editor, pointer);
        Bounds box = box();
        String against = spot.id();
        Placed neighbour = against == null ? null : editor.viewport().picture().get(against);
        if (neighbour == null || Math.abs(spot.normal().y()) >= SIDE) {
            boolean hangs = neighbour != null && spot.normal().y() < 0;
            return Rounding.toDecimals(
                    spot.point()
                            .minus(Vec3.Y.times(
                                    hangs ? box.max().y() : box.min().y())),
                    3);
        }
        int axis = spot.normal().with(1, 0).longestAxis();
        double back =
                spot.normal().get(axis) > 0 ? box.min().get(axis) : box.max().get(axis);
        Vec3 beside = spot.point().with(axis, spot.point().get(axis) - back);
        return Rounding.toDecimals(
                beside.map(value -> editor.toolSettings().snapping().length(value, pointer.inverted()))
                        .with(1, neighbour.bounds().min().y() - box.min().y()),
                3);
    }

    String hint() {
        return "Click to place " + prefab.get()
                + ", or drag for a row or a floor of them. R turns it, and Esc puts it down.";
    }

    void draw(Sketch sketch, Pointer pointer) {
        Vec3 origin = origin(pointer);
        Bounds box = box().transformed(Pose.at(origin));
        sketch.box(box, Stroke.solid(Ink.HOT, 1.6));
        sketch.dot(origin, 3.5, Ink.HOT);
        sketch.normal(origin, rotation().quat().rotate(Vec3.Z), 30, Ink.axis(2));
    }

    Gesture begin(Pointer pressed) {
        return new Fill(pressed);
    }

    /** Lays instances side by side, on the level of the first. */
    private final class Fill implements Gesture {
        private final Vec3 first;
        private final Vec3 grabbed;
        private final Vec3 pitch;
        private int alongX;
        private int alongZ;

        Fill(Pointer pressed) {
            first = origin(pressed);
            grabbed = Snaps.ground(editor, pressed).point();
            Snapping snapping = editor.toolSettings().snapping();
            pitch = box().size()
                    .map(length -> Math.max(
                            snapping.length(length, pressed.inverted()),
                            snapping.step().get()));
        }

        @Override
        public void follow(Pointer pointer) {
            Vec3 to = pointer.ray().onPlane(grabbed, Vec3.Y);
            if (to != null) {
                span(Math.rint((to.x() - grabbed.x()) / pitch.x()), Math.rint((to.z() - grabbed.z()) / pitch.z()));
            }
        }

        private void span(double x, double z) {
            if ((Math.abs(x) + 1) * (Math.abs(z) + 1) > MOST_AT_ONCE) {
                throw new Refusal("One drag places at most " + Words.count(MOST_AT_ONCE, "instance") + ".");
            }
            alongX = (int) x;
            alongZ = (int) z;
        }

        @Override
        public void type(double[] numbers) {
            span(steps(numbers[0], alongX), numbers.length > 1 ? steps(numbers[1], alongZ) : 0);
        }

        private double steps(double count, int way) {
            return Math.max(0, Math.rint(Math.abs(count)) - 1) * (way < 0 != count < 0 ? -1 : 1);
        }

        private Vec3 at(int x, int z) {
            return Rounding.tidy(first.plus(new Vec3(x * pitch.x(), 0, z * pitch.z())));
        }

        @Override
        public boolean finish() {
            List<Vec3> origins = new ArrayList<>();
            for (int z = Math.min(0, alongZ); z <= Math.max(0, alongZ); z++) {
                for (int x = Math.min(0, alongX); x <= Math.max(0, alongX); x++) {
                    origins.add(at(x, z));
                }
            }
            if (isInHand()) {
                place(origins);
            }
            return true;
        }

        @Override
        public void cancel() {}

        /** The outlines of the rows and of the columns show every cell, with few lines. */
        @Override
        public void draw(Sketch sketch) {
            for (int x = Math.min(0, alongX); x <= Math.max(0, alongX); x++) {
                draw(sketch, at(x, 0), at(x, alongZ));
            }
            for (int z = Math.min(0, alongZ); z <= Math.max(0, alongZ); z++) {
                draw(sketch, at(0, z), at(alongX, z));
            }
        }

        private void draw(Sketch sketch, Vec3 from, Vec3 to) {
            sketch.box(
                    box().transformed(Pose.at(from)).union(box().transformed(Pose.at(to))), Stroke.solid(Ink.HOT, 1.2));
        }

        @Override
        public String readout() {
            return (Math.abs(alongX) + 1) + " × " + (Math.abs(alongZ) + 1);
        }

        @Override
        public String typable() {
            return "how many along X and Z";
        }
    }
}
