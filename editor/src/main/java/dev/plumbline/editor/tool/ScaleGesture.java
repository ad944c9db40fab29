package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;

/** Stretches the selection along one, two or three axes by the same factor. Its size changes in grid steps. */
final class ScaleGesture extends EditGesture {
    private final Snapping snapping;
    private final Camera camera;
    private final List<String> ids;
    private final Pose shown;
    private final Pose atStart;
    private final List<Integer> axes;
    private final Pointer pressed;
    private final Vec3 size;
    private final double longest;
    private Vec3 factors = new Vec3(1, 1, 1);

    ScaleGesture(Editor editor, List<String> ids, Pose shown, List<Integer> axes, Pointer pressed) {
        super(editor, "Scale " + Words.things(ids));
        this.ids = ids;
        this.shown = shown;
        this.axes = axes;
        this.pressed = pressed;
        snapping = editor.toolSettings().snapping();
        camera = editor.viewport().camera().get();
        atStart = ids.size() > 1
                ? shown
                : editor.viewport()
                        .picture()
                        .moment()
                        .travelOf(ids.get(0))
                        .inverse()
                        .times(shown);
        size = Objects.requireNonNull(Extents.of(editor.viewport().picture(), ids, shown))
                .size();

        longest =
                Math.max(Sizes.LEAST, axes.stream().mapToDouble(size::get).max().orElseThrow());
    }

    @Override
    public void follow(Pointer pointer) {
        double factor;
        if (axes.size() == 3) {
            double pixels = pointer.at().x()
                    - pressed.at().x()
                    + pressed.at().y()
                    - pointer.at().y();
            factor = Math.pow(2, pixels / Gizmos.FULL);
        } else {
            Vec3 outwards =
                    axes.stream().map(shown::axis).reduce(Vec3.ZERO, Vec3::plus).normalized();
            Double travel = pointer.travelFrom(pressed, shown.position(), outwards);
            if (travel == null) {
                return;
            }
            factor = 1 + travel / (Gizmos.FULL * camera.metresPerPixel(shown.position()));
        }
        double length = longest + snapping.length(longest * (factor - 1), pointer.inverted());
        if (length >= Sizes.LEAST) {
            resize(length);
        }
    }

    @Override
    public void type(double[] numbers) {
        if (numbers[0] >= Sizes.LEAST) {
            resize(numbers[0]);
        }
    }

    private void resize(double length) {
        for (int axis : axes) {
            factors = factors.with(axis, length / longest);
        }
        show(Sizes.scaled(before(), ids, atStart, factors));
    }

    @Override
    public String readout() {
        return Words.dimensions(size.scaled(factors));
    }

    @Override
    public String typable() {
        return axes.size() == 1 ? "the size along " + Words.axis(axes.get(0)) : "the longest side";
    }
}
