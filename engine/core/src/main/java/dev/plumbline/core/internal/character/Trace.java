package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.CharacterCast;
import dev.plumbline.core.CharacterDecision;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The casts and decisions of each character's last tick. It is no part of the hash, and while off it costs nothing. */
public final class Trace {
    /** A normal this near to the vertical is "above" or "below". */
    private static final double UPRIGHT = 0.7;

    /** Callers ask before they work out anything that only a sentence needs. */
    public boolean on;

    private final Bodies bodies;
    private final Map<BodyId, List<CharacterCast>> casts = new HashMap<>();
    private final Map<BodyId, List<CharacterDecision>> decisions = new HashMap<>();
    private boolean closed;
    /** The character whose casts and decisions are being noted. */
    private int character;

    /** The trace at one moment. */
    public record Saved(
            Map<BodyId, List<CharacterCast>> casts, Map<BodyId, List<CharacterDecision>> decisions, boolean closed) {
        /** A guess at what a cast or a decision takes. */
        private static final int ENTRY_BYTES = 240;

        public long bytes() {
            return ENTRY_BYTES
                    * Stream.concat(casts.values().stream(), decisions.values().stream())
                            .mapToLong(List::size)
                            .sum();
        }
    }

    Trace(Bodies bodies) {
        this.bodies = bodies;
    }

    public List<CharacterCast> casts(BodyId character) {
        return List.copyOf(casts.getOrDefault(character, List.of()));
    }

    public List<CharacterDecision> decisions(BodyId character) {
        return List.copyOf(decisions.getOrDefault(character, List.of()));
    }

    void begin(int newCharacter) {
        character = newCharacter;
    }

    /** Forgets the last tick, if nothing has yet been done towards the next. */
    void open() {
        if (closed) {
            clear();
        }
    }

    void close() {
        closed = true;
    }

    /** A copy for a snapshot, so that a restored tick can still be inspected. */
    public Saved save() {
        return new Saved(copy(casts), copy(decisions), closed);
    }

    public void restore(Saved saved) {
        clear();
        saved.casts().forEach((id, list) -> casts.put(id, new ArrayList<>(list)));
        saved.decisions().forEach((id, list) -> decisions.put(id, new ArrayList<>(list)));
        closed = saved.closed();
    }

    private static <T> Map<BodyId, List<T>> copy(Map<BodyId, List<T>> lists) {
        Map<BodyId, List<T>> copy = new HashMap<>();
        lists.forEach((id, list) -> copy.put(id, List.copyOf(list)));
        return copy;
    }

    private void clear() {
        closed = false;
        casts.clear();
        decisions.clear();
    }

    /** Notes a cast that went {@code distance} of its length, and if that is less than all, met {@code hit}. */
    void cast(CastPurpose purpose, V3 from, V3 direction, double length, double distance, MoverContact hit) {
        if (!on) {
            return;
        }
        CharacterCast.Block block = distance < length
                ? new CharacterCast.Block(
                        name(hit.body), hit.child, hit.triangle, hit.point.toVec3(), hit.normal.toVec3(), distance)
                : null;
        Vec3 start = from.toVec3();
        casts.computeIfAbsent(name(character), key -> new ArrayList<>())
                .add(new CharacterCast(
                        purpose, start, start.plus(direction.toVec3().times(length)), block));
    }

    /** Notes a decision about a body, or about {@link Bodies#NONE}, unless the tick has one like it already. */
    void decide(String reason, int body, String format, Object... values) {
        BodyId about = body == Bodies.NONE ? null : name(body);
        if (!hasDecided(reason, about)) {
            List<CharacterDecision> made = decisions.computeIfAbsent(name(character), key -> new ArrayList<>());
            int castsBefore = casts.getOrDefault(name(character), List.of()).size();
            made.add(new CharacterDecision(reason, String.format(Locale.ROOT, format, values), about, castsBefore));
        }
    }

    private boolean hasDecided(String reason, @Nullable BodyId about) {
        return decisions.getOrDefault(name(character), List.of()).stream()
                .anyMatch(other -> other.reason().equals(reason) && Objects.equals(other.body(), about));
    }

    /** Notes the tick's first contact with a body that the listener has turned down. */
    void reject(MoverContact contact, V3 up) {
        if (!on || closed || hasDecided("listener", name(contact.body))) {
            return;
        }
        double level = contact.normal.dot(up);
        decide(
                "listener",
                contact.body,
                "its listener rejects %s, which it meets %s with the normal (%.2f, %.2f, %.2f) and a gap of %s",
                name(contact.body),
                level > UPRIGHT ? "from above" : level < -UPRIGHT ? "from below" : "from the side",
                Math.round(100 * contact.normal.x) / 100.0,
                Math.round(100 * contact.normal.y) / 100.0,
                Math.round(100 * contact.normal.z) / 100.0,
                metres(contact.gap));
    }

    /** Notes what will come of a jump at a speed, which is 0 for none. */
    void jump(Stance stance, double speed) {
        if (!on || speed == 0) {
            return;
        }
        int ground = stance.groundBody;
        if (stance.isGrounded()) {
            decide("jumped", ground, "it jumps from %s at %.2f m/s", name(ground), speed);
        } else {
            String where = stance.ground == Ground.AIR ? "in the air" : "on ground that is too steep";
            decide("jump-refused", ground, "it cannot jump %s", where);
        }
    }

    BodyId name(int body) {
        return bodies.ids.get(body);
    }

    /** Metres to the centimetre, or to the millimetre where that differs. */
    static String metres(double value) {
        String text = String.format(Locale.ROOT, "%.3f", value + 0.0);
        return (text.endsWith("0") ? text.substring(0, text.length() - 1) : text) + " m";
    }

    /** The slope of a surface with this normal. */
    static String slope(V3 normal, V3 up) {
        double cosine = Math.max(-1, Math.min(1, normal.dot(up)));
        return degrees(StrictMath.toDegrees(StrictMath.acos(cosine)));
    }

    static String degrees(double value) {
        return String.format(Locale.ROOT, "%.1f°", value).replace(".0°", "°");
    }
}
