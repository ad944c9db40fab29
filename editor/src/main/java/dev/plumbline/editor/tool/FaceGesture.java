package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.edit.CompoundParts;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pulls one face of a body or of its picked part, which leaves the opposite face where it is. */
final class FaceGesture extends EditGesture {
    private final Snapping snapping;
    private final Editor editor;
    private final Body body;
    private final @Nullable PickedPart part;
    private final Face face;
    private final Vec3 through;
    private final Pointer pressed;
    private double pulled;

    /** A side of the box around a shape, in the shape's own axes. {@code side} is 1 or -1. */
    record Face(Pose pose, Bounds box, int axis, int side) {
        static Face of(Placed placed, int axis, int side) {
            return new Face(
                    placed.pose(), Leaves.of(placed.shape(), Pose.IDENTITY).bounds(), axis, side);
        }

        /** The face that looks most nearly along a direction. */
        static Face facing(Placed placed, Vec3 direction) {
            Vec3 local = placed.pose().rotation().inverse().rotate(direction);
            int axis = local.longestAxis();
            return of(placed, axis, local.get(axis) < 0 ? -1 : 1);
        }

        Vec3 normal() {
            return pose.axis(axis).times(side);
        }

        Vec3 middle() {
            return onFace(box.centre());
        }

        double thickness() {
            return box.size().get(axis);
        }

        List<Vec3> outline() {
            Vec3 low = box.min();
            Vec3 high = box.max();
            int next = (axis + 1) % 3;
            return Stream.of(low, low.with(next, high.get(next)), high, high.with(next, low.get(next)), low)
                    .map(this::onFace)
                    .toList();
        }

        private Vec3 onFace(Vec3 local) {
            return pose.apply(local.with(axis, (side > 0 ? box.max() : box.min()).get(axis)));
        }
    }

    FaceGesture(Editor editor, Body body, @Nullable PickedPart part, Face face, Vec3 through, Pointer pressed) {
        super(editor, "Resize " + (part == null ? body.id() : part.name()));
        this.part = part;
        this.editor = editor;
        this.body = body;
        this.face = face;
        this.through = through;
        this.pressed = pressed;
        snapping = editor.toolSettings().snapping();
    }

    /** A dot in the middle of each face of the one selected body, where there is room for them. */
    static List<Handle> handles(Editor editor) {
        Placed placed = editor.single() instanceof Body one
                ? editor.viewport().picture().asAuthored(one.id())
                : null;
        if (placed == null || editor.isLocked(placed.item())) {
            return List.of();
        }
        Camera camera = editor.viewport().camera().get();
        PickedPart part = PickedPart.of(editor);
        List<Handle> handles = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int side = i < 3 ? 1 : -1;
            Face face = part == null ? Face.of(placed, i % 3, side) : new Face(part.pose(), part.box(), i % 3, side);
            Vec3 middle = face.middle();
            double towards = -face.normal().dot(camera.sightOf(middle));
            double pixels = face.box().size().length() / camera.metresPerPixel(middle);
            if (face.thickness() < Sizes.LEAST / 2 || Math.abs(towards) > Handle.END_ON || pixels < 4 * Handle.REACH) {
                continue;
            }
            handles.add(Handle.dragged(
                    "face " + (face.side() > 0 ? "+" : "-") + Words.axis(face.axis()),
                    List.of(middle),
                    (sketch, colour) -> {
                        sketch.fill(face.outline(), Ink.faded(colour.applyAsInt(0), 0.25));
                        sketch.dot(middle, towards > -0.01 ? 4.5 : 3, colour.applyAsInt(Ink.axis(face.axis())));
                    },
                    pointer -> new FaceGesture(editor, (Body) placed.item(), part, face, middle, pointer)));
        }
        return handles;
    }

    @Override
    public void follow(Pointer pointer) {
        Vec3 corner = Snaps.corner(editor, pointer, Set.of(body.id()));
        Double travel = pointer.travelFrom(pressed, through, face.normal());
        if (corner != null) {
            pull(corner.minus(face.middle()).dot(face.normal()));
        } else if (travel != null) {
            pull(snapping.length(travel, pointer.inverted()));
        }
    }

    @Override
    public void type(double[] numbers) {
        pull(numbers[0] - face.thickness());
    }

    private void pull(double by) {
        if (face.thickness() + by >= Sizes.LEAST) {
            pulled = by;
            show(
                    part == null
                            ? Sizes.faceMoved(before(), body, face.axis(), face.side(), by)
                            : CompoundParts.faceMoved(before(), body, part.index(), face.axis(), face.side(), by));
        }
    }

    @Override
    public void draw(Sketch sketch) {
        Vec3 shift = face.normal().times(pulled);
        sketch.polyline(face.outline(), Stroke.dashes(Ink.MUTED));
        sketch.fill(face.outline().stream().map(shift::plus).toList(), Ink.faded(Ink.HOT, 0.25));
    }

    @Override
    public String readout() {
        return Words.dimensions(face.box().size().with(face.axis(), face.thickness() + pulled))
                + DrawGesture.steps(editor.scene().bodies().find(body.id()));
    }

    @Override
    public String typable() {
        return "the size along " + Words.axis(face.axis());
    }
}
