package dev.plumbline.editor.cli;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.JointWords;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** A tick as {@code run} prints it for people. */
final class FrameText {
    private FrameText() {}

    static List<String> of(Scene scene, Frame frame, GameTicks ticks) {
        double tickRate = scene.settings().tickRate();
        List<String> lines = new ArrayList<>();
        lines.add("tick " + frame.tick() + " (" + Words.number(frame.tick() / tickRate) + " s)"
                + (frame.traceEngine() != null ? "" : ", hash " + HexFormat.of().toHexDigits(frame.hash()))
                + (ticks.isPlain() ? "" : ", the game's tick " + frame.gameTick())
                + (ticks.isDiscarded(frame.tick()) ? ", discarded" : ""));
        for (Frame.BodyState body : frame.bodies().values()) {
            lines.add(Words.name(body.id()) + " at " + Words.vector(body.position()) + ", "
                    + (body.asleep() ? "asleep" : speed(body.velocity())));
        }
        for (Frame.CharacterState character : frame.characters().values()) {
            String on = character.groundBody() == null ? "" : " (" + Words.name(character.groundBody()) + ")";
            lines.add(Words.name(character.id()) + " at " + Words.vector(character.position()) + ", "
                    + speed(character.velocity()) + ", ground: "
                    + (character.ground() == null ? "unknown" : Words.of(character.ground()))
                    + on);
        }
        for (Frame.JointState joint : frame.joints().values()) {
            lines.add(Words.name(joint.id()) + ": " + JointWords.state(scene, frame, joint));
        }
        for (Frame.Event event : frame.events()) {
            if (event.kind() != EventKind.STAY) {
                lines.add(Words.of(event.kind()) + " " + Words.name(event.a()) + ", " + Words.name(event.b())
                        + (event.cause() == null ? "" : " (" + Words.of(event.cause()) + ")"));
            }
        }
        frame.queries()
                .values()
                .forEach(result -> lines.add(Words.name(result.id()) + ": "
                        + (Why.notAsked(scene, frame, result.id()) == null ? hits(result) : "not asked")));
        for (Frame.BlockedMove move : frame.moves()) {
            lines.add(Words.name(move.body()) + " was stopped by " + Words.name(move.blockedBy()) + " after "
                    + Math.round(move.fraction() * 100) + "% of its move");
        }
        frame.values()
                .forEach((name, value) -> lines.add("value " + Words.name(name) + ": " + JournalWords.value(value)));
        for (Note note : frame.notes()) {
            lines.add(JournalWords.kind(note) + (note.position() == null ? "" : " at " + Words.vector(note.position()))
                    + ": " + JournalWords.line(note.text()));
        }
        if (!frame.drawings().isEmpty()) {
            lines.add(Words.count(frame.drawings().size(), "drawing"));
        }
        frame.warnings().forEach(warning -> lines.add("warning: " + warning));
        lines.subList(1, lines.size()).replaceAll(line -> "  " + line);
        return lines;
    }

    private static String speed(Vec3 velocity) {
        return Words.known(velocity.length(), Words.number(velocity.length()) + " m/s", "speed");
    }

    private static String hits(Frame.QueryResult result) {
        StringJoiner hits = new StringJoiner(", ").setEmptyValue("nothing");
        result.touches().forEach(touch -> hits.add("touch " + hit(touch)));
        if (result.overflow()) {
            hits.add("more touches than maxTouches");
        }
        if (result.block() != null) {
            hits.add("block " + hit(result.block()));
        }
        return hits.toString();
    }

    private static String hit(Frame.QueryHit hit) {
        return Words.name(hit.body()) + " at " + Words.number(hit.distance()) + " m";
    }
}
