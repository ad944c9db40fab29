package dev.plumbline.debug.live;

import dev.plumbline.debug.live.GameStatus.State;
import dev.plumbline.scene.Condition;
import java.time.Duration;
import java.util.List;

/**
 * Whether a game may take its next step, as one window has asked. The game's thread waits here, and the connection's
 * threads let it go. It is the only place where a game waits for a window, and it lets go of a window that falls silent.
 */
final class Brake {
    private static final int UNLIMITED = -1;
    private static final long WAIT_MILLIS = 50;

    private final Duration patience;
    private final Runnable onChange;
    private List<Condition> breakpoints = List.of();
    private int stepsLeft = UNLIMITED;
    private boolean holding;
    private boolean released;
    private String reason = "";
    private int commands;
    private long heardAt = System.nanoTime();

    /** Waits are counted and not timed, or a game that sat in a Java debugger would blame the window for the silence. */
    private int silentWaits;

    /**
     * @param patience how long a window may be silent
     * @param onChange is told that the status may be another. It must not wait
     */
    Brake(Duration patience, Runnable onChange) {
        this.patience = patience;
        this.onChange = onChange;
    }

    /** A condition that cannot be read is a {@code ConditionException}. */
    void obey(Command command) {
        List<Condition> parsed =
                command.conditions().stream().map(Condition::parse).toList();
        synchronized (this) {
            heardAt = System.nanoTime();
            silentWaits = 0;
            switch (command.kind()) {
                case PING -> {
                    return;
                }
                case PAUSE -> stepsLeft = 0;
                case RESUME -> stepsLeft = UNLIMITED;
                case STEP -> stepsLeft = Math.min(Math.max(0, stepsLeft) + command.steps(), Command.MAX_STEPS);
                case BREAKPOINTS -> breakpoints = parsed;
            }
            commands++;
            notifyAll();
        }
        onChange.run();
    }

    /** None while the window is silent, since nobody would see the game stop. */
    synchronized List<Condition> breakpoints() {
        return isSilent() ? List.of() : breakpoints;
    }

    synchronized boolean isSilent() {
        return System.nanoTime() - heardAt > patience.toNanos();
    }

    /** @param why the breakpoint's condition, or empty */
    synchronized void pause(String why) {
        stepsLeft = 0;
        reason = why;
    }

    /** Lets the game take a step if it may, and says whether it may. */
    synchronized boolean tryStep() {
        if (stepsLeft == 0 && !released) {
            return false;
        }
        stepsLeft -= stepsLeft > 0 ? 1 : 0;
        reason = "";
        return true;
    }

    /** Waits until the game may take a step. An interrupt resumes it, and stays set for the game to see. */
    synchronized void awaitStep() {
        holding = true;
        onChange.run();
        while (!tryStep()) {
            try {
                wait(WAIT_MILLIS);
                if (++silentWaits * WAIT_MILLIS > patience.toMillis()) {
                    stepsLeft = UNLIMITED;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                stepsLeft = UNLIMITED;
            }
        }
        holding = false;
        onChange.run();
    }

    /** Lets the game go for good. */
    synchronized void release() {
        released = true;
        notifyAll();
    }

    synchronized GameStatus status() {
        if (holding && stepsLeft == 0) {
            return new GameStatus(State.PAUSED, commands, reason);
        }
        return new GameStatus(stepsLeft == UNLIMITED ? State.RUNNING : State.PAUSING, commands, "");
    }
}
