package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneCharacter;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Drives a character from held keys while the scene plays. What it does becomes the run's live input. */
public final class Driver {
    private final ViewportModel viewport;
    private final Workbench workbench;
    private final Runner run;
    private final ObjectProperty<@Nullable String> driven = new SimpleObjectProperty<>();
    private final ChaseCamera chase;
    private @Nullable Witness watched;

    /** Where the watched character last stood. */
    private @Nullable Vec3 brink;

    /** Whether the run is being paused only to go back to the witness's last tick. */
    private boolean returning;

    private double ahead;
    private double aside;
    private @Nullable Vec3 walk;
    private boolean crouching;
    private int askedToStandAt;

    public Driver(ViewportModel viewport) {
        this.viewport = viewport;
        workbench = viewport.workbench();
        run = viewport.playback();
        chase = new ChaseCamera(viewport);
        run.frame().addListener((property, before, now) -> follow());
        viewport.camera().addListener((property, before, now) -> sendWalk());
        workbench.view().openings().addListener((property, before, now) -> stop());
        run.playing().addListener((property, before, playing) -> {
            if (!playing && !returning) {
                stop();
            }
        });
    }

    /** The id of the character being driven, or null. */
    public ObservableValue<@Nullable String> driven() {
        return driven;
    }

    public boolean isDriving() {
        return driven.get() != null;
    }

    private @Nullable SceneCharacter character() {
        String id = driven.get();
        return id == null ? null : workbench.scene().characters().find(id);
    }

    /** A recording takes no input. */
    public boolean isPossible() {
        return !workbench.scene().characters().isEmpty() && run.can(Run.Ability.TAKE_INPUT);
    }

    /** Whether the steering keys would take a character over. */
    public boolean isOffered() {
        return run.playing().get() && isPossible();
    }

    /** Plays, and takes over the selected character, or else the first. */
    public void start() {
        SceneCharacter character = workbench.single() instanceof SceneCharacter one
                ? one
                : workbench.scene().characters().get(0);
        workbench.select(character.id());
        ahead = 0;
        aside = 0;
        walk = null;
        crouching = false;
        watched = null;
        chase.start();
        driven.set(character.id());
        follow();
        sendWalk();
        run.playing().set(true);
    }

    /** Plays a witness from the start, with the camera behind its character, and pauses once it has shown its fault. */
    public void watch(Witness witness) {
        run.rewind();
        run.replay(witness.actions());
        workbench.select(witness.character());
        chase.start();
        watched = witness;
        brink = null;
        run.debug().backwards().set(false);
        run.playing().set(true);
    }

    /** Whether the camera is following a character that is driven or watched. */
    public boolean hasCamera() {
        return isDriving() || watched != null;
    }

    /** Stops, and gives the editing camera back. False if it had not been borrowed. */
    public boolean leave() {
        if (watched != null) {
            run.playing().set(false);
        }
        stop();
        return chase.giveBack();
    }

    /** Stops, and leaves the camera by the character, as at a breakpoint. */
    private void stop() {
        watched = null;
        chase.halt();
        if (isDriving()) {
            // Otherwise it would walk on for ever when the run is next played.
            steer(0, 0);
            driven.set(null);
            run.playing().set(false);
        }
    }

    /** Walks away from the camera and to its right, each from -1 to 1. */
    public void steer(double forwards, double rightwards) {
        ahead = forwards;
        aside = rightwards;
        sendWalk();
    }

    private void sendWalk() {
        SceneCharacter character = character();
        if (character == null) {
            return;
        }
        Vec3 up = character.up().normalized();
        Camera camera = viewport.camera().get();
        Vec3 side = camera.right().minus(up.times(camera.right().dot(up)));
        Vec3 right = (side.length() < 0.1 ? camera.forward().cross(up) : side).normalized();
        Vec3 direction = up.cross(right).times(ahead).plus(right.times(aside)).normalized();
        Vec3 velocity = Rounding.tidy(direction.times(character.walkSpeed()));
        if (!velocity.equals(walk)) {
            walk = velocity;
            run.input(new Action.Walk(character.id(), velocity));
        }
    }

    public void jump() {
        SceneCharacter character = character();
        if (character != null) {
            run.input(new Action.Jump(character.id(), null));
        }
    }

    public void crouch(boolean down) {
        SceneCharacter character = character();
        if (character != null && down != crouching) {
            crouching = down;
            resize(character);
        }
    }

    private void resize(SceneCharacter character) {
        askedToStandAt = run.tick();
        run.input(new Action.Resize(character.id(), crouching ? character.crouchHeight() : character.height()));
    }

    private void followWitness(Witness witness) {
        SceneCharacter character = workbench.scene().characters().find(witness.character());
        Frame frame = run.frame().getValue();
        Frame.CharacterState state = frame == null ? null : frame.characters().get(witness.character());
        if (character == null || frame == null || state == null) {
            return;
        }
        chase.follow(character, state);
        brink = brink == null || state.groundBody() != null ? state.position() : brink;
        if (frame.tick() == witness.ticks()) {
            chase.showFall(brink, state.position());
            run.pauseAt(witness.ticks());
            stop();
        } else if (frame.tick() > witness.ticks()) {
            // Playing can pass the last tick between two pictures. The camera follows until that tick is shown.
            returning = true;
            run.pauseAt(witness.ticks());
            returning = false;
        }
    }

    private void follow() {
        if (watched != null) {
            followWitness(watched);
            return;
        }
        SceneCharacter character = character();
        Frame frame = run.frame().getValue();
        if (character == null) {
            stop();
            return;
        }
        Frame.CharacterState state = frame == null ? null : frame.characters().get(character.id());
        if (frame == null || state == null) {
            return;
        }
        chase.follow(character, state);
        // Standing up fails under a low roof, so it is tried again a few times a second.
        boolean stooped = !crouching && state.height() < character.height() - 1e-6;
        if (stooped
                && Math.abs(frame.tick() - askedToStandAt)
                        > workbench.scene().settings().tickRate() / 4) {
            resize(character);
        }
    }
}
