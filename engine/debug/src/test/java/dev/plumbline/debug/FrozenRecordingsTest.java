package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Phase;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A recording of each version. They must open in every release, and are never written again. */
class FrozenRecordingsTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen");

    @Test
    void aScenesRun() throws IOException {
        try (Recording run = Recording.open(FROZEN.resolve("version-1-scene.plrec"))) {
            assertThat(run.isComplete()).isTrue();
            assertThat(run.lastTick()).isEqualTo(40);
            Frame frame = run.frameAt(40);
            assertThat(frame.bodies().get("ball").velocity().y()).isCloseTo(-9.81 * 40 / 60, within(1e-6));
            assertThat(frame.queries().get("shot").block().distance()).isEqualTo(5.5);
            assertThat(frame.queries().get("shot").touches())
                    .extracting(Frame.QueryHit::body)
                    .containsExactly("pane");
            assertThat(frame.characters().get("hero").groundBody()).isEqualTo("floor");
            assertThat(frame.characters().get("hero").casts()).isNotEmpty();
            assertThat(Why.character(run.scene(), frame, "hero").reason()).isEqualTo("step-too-high");
            assertThat(frame.addedBodies()).containsOnlyKeys("crate");
            assertThat(frame.removedBodies()).containsExactly("zone");
            assertThat(frame.loadedGroups()).containsExactly("east");
            assertThat(run.frameAt(9).events())
                    .extracting(Frame.Event::a, Frame.Event::cause)
                    .contains(tuple("zone", ExitCause.REMOVED));
            assertThat(run.frameAt(3).moves())
                    .extracting(Frame.BlockedMove::blockedBy)
                    .containsExactly("wall");
        }
    }

    @Test
    void aGame() throws IOException {
        try (Recording run = Recording.open(FROZEN.resolve("version-1-game.plrec"))) {
            assertThat(List.of(run.firstTick(), run.lastTick())).containsExactly(2, 5);
            Scene scene = run.sceneAt(3);
            assertThat(scene.matrix().get("glass", "default")).isEqualTo(Response.TOUCH);
            assertThat(scene.joints().require("hinge").limits().max()).isCloseTo(90, within(0.1));
            assertThat(scene.characters().require("hero").stepHeight()).isEqualTo(0.2);
            assertThat(Stream.of("friend", "shield", "door", "wall")
                            .map(body -> Why.query(scene, run.frameAt(3), "shot", body)
                                    .reason()))
                    .containsExactly("callback", "block", "passes-by", "unloaded");
            assertThat(run.actionsAt(4))
                    .contains(Action.Move.to("door", new Vec3(3, 5, 0)).withTeleport(true));
        }
    }

    @Test
    void aRollbackGameWithAJournal() throws IOException {
        try (Recording run = Recording.open(FROZEN.resolve("version-2-game.plrec"))) {
            assertThat(run.isComplete()).isTrue();
            assertThat(run.scene().layers()).contains(new Layer("glass", "#00ccff"));
            assertThat(run.gameTicks().versions(503)).containsExactly(3, 5);
            assertThat(run.confirmedTick()).isEqualTo(504);
            assertThat(run.frameAt(4).values()).containsEntry("ammo", GameValue.of(6));
            Frame frame = run.frameAt(5);
            Vec3 place = new Vec3(1, 2, 3);
            assertThat(frame.values())
                    .isEqualTo(Map.of(
                            "ammo", GameValue.of(7), "state", GameValue.of("idle"), "armed", GameValue.of(true)));
            assertThat(frame.notes()).containsExactly(new Note("seen", place, false), new Note("here", null, true));
            assertThat(frame.drawings())
                    .containsExactly(
                            new Drawing.Line("aim", Vec3.ZERO, place, true, 0xff8800),
                            new Drawing.Outline("reach", new ShapeDef.Sphere(4), place, Quat.IDENTITY, 0x44dd88));
            assertThat(frame.timings().nanos().get(Phase.SOLVER)).isPositive();
            assertThat(frame.bodies().get("ball").velocity().y()).isCloseTo(-9.81 * 3 / 60, within(1e-6));
            assertThat(frame.queries().get("shot").block().distance()).isEqualTo(5);
            assertThat(frame.exemptions()).containsExactly(new Frame.Exemption("ball", "door", false, List.of()));
            assertThat(frame.characters().get("hero").velocity().x()).isCloseTo(1, within(1e-6));
            assertThat(run.sceneAt(5).joints().require("hinge").motor().speed()).isCloseTo(-120, within(1e-9));
            assertThat(run.sceneAt(6).settings().gravity()).isEqualTo(new Vec3(0, -1, 0));
            assertThat(run.actionsAt(2)).extracting(Action.Effect::target).contains("hinge", "ball");
        }
    }

    /** A recording holds these values by their positions, so new ones may only go last. */
    @Test
    void enumeratedValuesKeepTheirOrder() {
        assertThat(Stream.<Enum<?>[]>of(
                                BodyType.values(),
                                Response.values(),
                                EventKind.values(),
                                ExitCause.values(),
                                Ground.values(),
                                CastPurpose.values(),
                                Frame.Meeting.values(),
                                SceneQuery.Type.values(),
                                Phase.values())
                        .map(Arrays::toString))
                .zipSatisfy(
                        List.of(
                                "[STATIC, KINEMATIC, DYNAMIC",
                                "[IGNORE, TOUCH, BLOCK",
                                "[ENTER, STAY, EXIT",
                                "[PARTED, REMOVED, UNLOADED, TELEPORTED, FILTERED",
                                "[WALKABLE, STEEP, AIR",
                                "[MOVE, STEP_UP, STEP_FORWARD, STEP_DOWN, SNAP, PUSH_OUT",
                                "[CONTACT, TOUCH, SENSOR",
                                "[RAY, SWEEP, OVERLAP",
                                "[MOVES, CHARACTERS, ISLANDS, SOLVER, CONTINUOUS, BROAD_PHASE, NARROW_PHASE, EVENTS"),
                        (values, start) -> assertThat(values).startsWith(start));
    }
}
