package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Draws the state of the solver at a tick: contacts, impulses, velocities, centres of mass and bounds. */
record MotionDrawing(Sketch sketch, Picture picture, Frame frame) {
    private static final int MOST_DRAWN = 500;

    /** A velocity's arrow reaches to where the thing would be after this long. */
    private static final double ARROW_SECONDS = 0.5;
    /** In metres and radians a second. */
    private static final double STILL = 0.01;

    private boolean isSelected(String id) {
        return picture.moment().isSelected(id);
    }

    private boolean isSelected(Frame.Event event) {
        return isSelected(event.a()) || isSelected(event.b());
    }

    /** Those in view, and those of the selection first, since only so many are drawn. */
    private Stream<Frame.Event> contacts() {
        return frame.events().stream()
                .filter(event ->
                        !event.points().isEmpty() && sketch.shows(event.points().get(0)))
                .filter(event -> picture.get(event.a()) != null || picture.get(event.b()) != null)
                .sorted(Comparator.comparing(event -> !isSelected(event)))
                .limit(MOST_DRAWN);
    }

    private Stream<Placed> moving() {
        return Stream.concat(frame.characters().keySet().stream(), frame.bodies().keySet().stream())
                .flatMap(id -> Stream.ofNullable(picture.get(id)))
                .filter(placed -> placed.moves() && sketch.shows(placed.pose().position()))
                .sorted(Comparator.comparing(placed -> !isSelected(placed.id())))
                .limit(MOST_DRAWN);
    }

    void drawContacts() {
        contacts()
                .forEach(event -> event.points().forEach(point -> {
                    sketch.normal(point, event.normal(), 16, Ink.HOT);
                    sketch.dot(point, 2, Ink.HOT);
                }));
    }

    /** Impulses span many powers of ten, so an arrow grows with the logarithm. */
    void drawImpulses(boolean labelled) {
        contacts()
                .filter(event -> event.impulse() > 0 && event.normal().isFinite())
                .forEach(event -> {
                    Vec3 middle = Bounds.around(event.points()).centre();
                    double pixels = 14 + 22 * Math.log10(1 + event.impulse());
                    Vec3 tip = middle.plus(
                            event.normal().times(pixels * sketch.camera().metresPerPixel(middle)));
                    sketch.arrow(middle, tip, Stroke.solid(Ink.IMPULSE, 2));
                    if (labelled && (isSelected(event) || event.kind() == EventKind.ENTER)) {
                        sketch.label(tip, Words.fixed(event.impulse(), 1) + " N·s", Ink.IMPULSE);
                    }
                });
    }

    void drawVelocities(boolean labelled) {
        moving().forEach(placed -> {
            Frame.BodyState body = frame.bodies().get(placed.id());
            Frame.CharacterState character = frame.characters().get(placed.id());
            Vec3 velocity = character != null ? character.velocity() : body != null ? body.velocity() : Vec3.ZERO;
            Vec3 centre = centreOf(placed);
            Vec3 tip = centre.plus(velocity.times(ARROW_SECONDS));
            if (velocity.length() > STILL) {
                sketch.arrow(centre, tip, Stroke.solid(Ink.VELOCITY, 1.8));
                if (labelled && isSelected(placed.id())) {
                    sketch.label(tip, Words.fixed(velocity.length(), 2) + " m/s", Ink.VELOCITY);
                }
            }
            if (body != null && body.angularVelocity().length() > STILL) {
                drawSpin(centre, body.angularVelocity());
            }
        });
    }

    private void drawSpin(Vec3 centre, Vec3 spin) {
        Vec3 axis = spin.normalized();
        double degrees = Math.min(330, Math.toDegrees(spin.length() * ARROW_SECONDS));
        List<Vec3> arc = Sketch.arc(
                centre, axis, axis.perpendicular().times(16 * sketch.camera().metresPerPixel(centre)), degrees);
        sketch.polyline(arc, Stroke.solid(Ink.VELOCITY, 1.2));
        sketch.dot(arc.get(arc.size() - 1), 1.5, Ink.VELOCITY);
    }

    void drawCentres() {
        moving().filter(placed -> !Leaves.of(placed.shape(), Pose.IDENTITY).hasMesh())
                .map(MotionDrawing::centreOf)
                .forEach(centre -> {
                    sketch.ring(centre, 4, Ink.WHITE);
                    sketch.dot(centre, 1, Ink.WHITE);
                });
    }

    static Vec3 centreOf(Placed placed) {
        Vec3 own = placed.item() instanceof Body body ? body.centreOfMass() : null;
        if (own != null) {
            return placed.pose().apply(own);
        }
        return Leaves.of(placed.shape(), Pose.IDENTITY).hasMesh()
                ? placed.bounds().centre()
                : placed.pose().apply(Shapes.build(placed.shape()).centreOfMass());
    }

    /** Of what moves and what is selected. */
    void drawBounds() {
        Stream.concat(
                        moving(),
                        picture.moment().selection().ids().stream()
                                .limit(MOST_DRAWN)
                                .flatMap(id -> Stream.ofNullable(picture.get(id))))
                .distinct()
                .forEach(placed -> sketch.box(placed.bounds(), Stroke.solid(Ink.faded(Ink.WHITE, 0.55), 1)));
    }
}
