package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Why;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.content.Cast;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws everything in the viewport that is not a solid. The work does not grow with the number of plain bodies. */
public final class Overlay {
    /** More than this many of one kind is a thicket, and only those selected are added to it. Those in view come first. */
    private static final int MOST_DRAWN = 300;
    /** With more than this many of one kind, only those selected have labels. */
    private static final int MOST_LABELLED = 12;

    private static final int MOST_WIRES = 30_000;

    private final ViewportModel viewport;
    private final Sketch sketch;
    private final Attention attention;
    private final Picture picture;
    private final Moment moment;

    /** @param pointer null unless it rests in this view */
    public Overlay(ViewportModel viewport, Sketch sketch, @Nullable Pointer pointer) {
        attention = new Attention(viewport, pointer);
        this.viewport = viewport;
        this.sketch = sketch;
        picture = viewport.picture();
        moment = picture.moment();
    }

    /** Stands in for the solids where there is no 3D. */
    public void drawWireframe() {
        List<Placed> inView = picture.all().stream()
                .filter(placed -> sketch.mayShow(placed.bounds()))
                .toList();
        int each = Math.max(12, MOST_WIRES / Math.max(1, inView.size()));
        Section section = viewport.section().get();
        viewport.decals().values().stream()
                .flatMap(List::stream)
                .limit(MOST_WIRES / 3)
                .forEach(decal -> sketch.fill(decal.corners(), decal.colour()));
        int left = MOST_WIRES;
        for (Placed placed : inView) {
            boolean cut = section != null && placed.bounds().corners().stream().allMatch(p -> section.beyond(p) > 0);
            if (left > 0 && !cut && placed.look().isSeen()) {
                int colour =
                        placed.look().selected() ? Ink.SELECTED : placed.look().colour();
                left -= Outline.lines(sketch, placed.shape(), placed.pose(), Stroke.solid(colour, 1), each);
            }
        }
    }

    public void draw(Tools tools) {
        Scene scene = moment.scene();
        drawSelection();
        Frame frame = moment.frame();
        // Notes come early, since a label gives way to those before it.
        if (frame != null) {
            ifShown(Note.NOTES, new JournalDrawing(sketch, frame)::drawNotes);
        }
        if (viewport.shows(Note.GROUPS)) {
            GroupDrawing.drawStreaming(sketch, moment, attention);
            each(
                    scene.groups(),
                    (group, labelled) -> GroupDrawing.draw(
                            sketch,
                            picture,
                            group,
                            scene.groups().size() <= MOST_LABELLED,
                            attention.names(group.id(), labelled)));
        }
        drawBodies();
        Frame ghost = viewport.playback().ghostFrame().getValue();
        if (ghost != null && moment.frame() != null && viewport.shows(Note.OTHER_RUN)) {
            new GhostDrawing(sketch, picture, viewport.playback().ghostScene(), ghost)
                    .draw(viewport.workbench().view(), viewport.shows(Note.LABELS));
        }
        if (viewport.shows(Note.JOINTS)) {
            each(moment.joints(), (joint, labelled) -> JointDrawing.draw(sketch, moment, joint));
        }
        if (viewport.shows(Note.QUERIES)) {
            each(ownQueries(scene), (query, labelled) -> {
                if (isSelected(query) || !hasLostCarrier(query)) {
                    new CastDrawing(sketch, picture, Cast.of(moment, query)).draw(isSelected(query), labelled);
                }
            });
            drawCodeQueries();
        }
        each(
                scene.characters(),
                (character, labelled) -> CharacterDrawing.draw(
                        sketch,
                        picture,
                        character,
                        viewport.shows(Note.CHARACTER_CASTS),
                        (labelled && viewport.playback().tick() > 0) || attention.names(character.id(), labelled)));
        SceneQuery probe = tools.probe().query();
        if (probe != null) {
            new CastDrawing(
                            sketch,
                            picture,
                            Cast.of(moment, probe, viewport.playback().probed().getValue()))
                    .draw(true, true);
        }
        drawMeetings();
        drawHighlight(viewport.workbench().view().highlight().get());
        tools.draw(sketch);
    }

    private <T extends Item> void each(Items<T> items, BiConsumer<T, Boolean> draw) {
        boolean labels = viewport.shows(Note.LABELS);
        Stream.concat(
                        viewport.workbench().selected().stream()
                                .flatMap(id -> Stream.ofNullable(items.find(id)))
                                .limit(MOST_DRAWN),
                        inViewFirst(items, item -> moment.poseOf(item).position())
                                .filter(item -> !isSelected(item))
                                .limit(MOST_DRAWN))
                .filter(item -> viewport.workbench().view().isVisible(item.id(), null, null))
                .forEach(item -> draw.accept(item, labels && (isSelected(item) || items.size() <= MOST_LABELLED)));
    }

    /** The others follow, since a line of theirs may reach into the view. The sketch drops what does not. */
    private <T> Stream<T> inViewFirst(Collection<T> things, Function<T, Vec3> place) {
        Predicate<T> inView = thing -> sketch.shows(place.apply(thing));
        return things.size() <= MOST_DRAWN
                ? things.stream()
                : Stream.concat(things.stream().filter(inView), things.stream().filter(inView.negate()));
    }

    private boolean isSelected(Item item) {
        return moment.isSelected(item.id());
    }

    /** Faintly, through whatever hides it. */
    private void drawSelection() {
        if (viewport.workbench().selected().size() <= MOST_LABELLED) {
            viewport.workbench()
                    .selected()
                    .forEach(id -> outline(
                            id,
                            Stroke.solid(Ink.faded(Ink.outline(viewport.light().get()), 0.55), 1.5)));
        }
    }

    private void outline(String id, Stroke stroke) {
        Placed placed = picture.get(id);
        if (placed != null) {
            Outline.draw(sketch, placed.shape(), placed.pose(), stroke);
        }
    }

    /** A game's recording lists each query as it was first asked, which is not how it was asked in this tick, if at all. */
    private Items<SceneQuery> ownQueries(Scene scene) {
        Frame frame = moment.frame();
        return frame == null || viewport.playback().can(Run.Ability.EDIT)
                ? scene.queries()
                : Items.of(scene.queries().stream()
                        .filter(query -> frame.queries().containsKey(query.id())
                                && !frame.codeQueries().containsKey(query.id()))
                        .toList());
    }

    /** Such a query is not asked, and drawn it would look like a miss. */
    private boolean hasLostCarrier(SceneQuery query) {
        Frame frame = moment.frame();
        return query.attach() != null
                && frame != null
                && frame.queries().containsKey(query.id())
                && Why.notAsked(viewport.playback().frameScene(), frame, query.id()) != null;
    }

    /** Those that a recorded game or a behaviour asked in this tick. */
    private void drawCodeQueries() {
        Frame frame = moment.frame();
        if (frame != null) {
            boolean labelled =
                    viewport.shows(Note.LABELS) && frame.codeQueries().size() <= MOST_LABELLED;
            frame.codeQueries().values().stream()
                    .limit(MOST_DRAWN)
                    .map(CodeQuery::query)
                    .forEach(query -> new CastDrawing(sketch, picture, Cast.of(moment, query))
                            .draw(isSelected(query), labelled || isSelected(query)));
        }
    }

    private void drawBodies() {
        BodyDrawing drawing = new BodyDrawing(sketch, moment);
        boolean few = picture.annotated().size() <= 2 * MOST_LABELLED;
        Stream.concat(
                        inViewFirst(picture.annotated(), placed -> placed.pose().position())
                                .limit(MOST_DRAWN),
                        Stream.ofNullable(viewport.workbench().single())
                                .flatMap(item -> Stream.ofNullable(picture.get(item.id()))))
                .distinct()
                .filter(placed -> placed.look().isSeen() && placed.look().finish() != Look.Finish.GHOST)
                .forEach(placed -> {
                    if (viewport.shows(Note.PATHS)) {
                        drawing.drawMotion(placed);
                    }
                    drawing.drawFacing(placed);
                    boolean news = few && viewport.shows(Note.LABELS) && drawing.isOccupied(placed);
                    if (news || attention.names(placed.id(), few)) {
                        drawing.drawLabel(placed);
                    }
                });
    }

    private void drawMeetings() {
        Frame frame = moment.frame();
        if (frame == null) {
            return;
        }
        for (Frame.BlockedMove move : frame.moves()) {
            sketch.square(move.point(), 4, Ink.BLOCK);
            sketch.label(move.point(), move.body() + " stopped by " + move.blockedBy(), Ink.BLOCK);
        }
        MotionDrawing motion = new MotionDrawing(sketch, picture, frame);
        boolean labels = viewport.shows(Note.LABELS);
        JournalDrawing journal = new JournalDrawing(sketch, frame);
        ifShown(Note.DRAWINGS, () -> journal.drawShapes(labels));
        ifShown(Note.BOUNDS, motion::drawBounds);
        ifShown(Note.CONTACTS, motion::drawContacts);
        ifShown(Note.IMPULSES, () -> motion.drawImpulses(labels));
        ifShown(Note.VELOCITIES, () -> motion.drawVelocities(labels));
        ifShown(Note.CENTRES_OF_MASS, motion::drawCentres);
    }

    private void ifShown(Note note, Runnable draw) {
        if (viewport.shows(note)) {
            draw.run();
        }
    }

    private void drawHighlight(Highlight highlight) {
        highlight.ids().forEach(id -> outline(id, Stroke.solid(Ink.faded(Ink.HOT, 0.8), 1.5)));
        for (Vec3 point : highlight.points()) {
            sketch.ring(point, 9, Ink.HOT);
            sketch.normal(point, highlight.normal(), 40, Ink.HOT);
        }
        highlight.points().stream().findFirst().ifPresent(point -> sketch.figure(point, highlight.label(), Ink.HOT));
    }
}
