package dev.plumbline.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The parts that a {@link Frame.Builder} has collected. */
abstract class FrameDraft {
    final List<Frame.BodyState> bodies = new ArrayList<>();
    final List<String> removedBodies = new ArrayList<>();
    final List<String> loadedGroups = new ArrayList<>();
    final List<Body> addedBodies = new ArrayList<>();
    final List<Frame.CharacterState> characters = new ArrayList<>();
    final List<Frame.Event> events = new ArrayList<>();
    final List<Frame.QueryResult> queries = new ArrayList<>();
    final List<CodeQuery> codeQueries = new ArrayList<>();
    final List<Frame.Exemption> exemptions = new ArrayList<>();
    final List<Frame.BlockedMove> moves = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final List<Frame.JointState> joints = new ArrayList<>();
    final List<String> removedJoints = new ArrayList<>();
    final List<String> breaks = new ArrayList<>();
    final Map<String, GameValue> values = new LinkedHashMap<>();
    final List<Note> notes = new ArrayList<>();
    final List<Drawing> drawings = new ArrayList<>();
    int gameTick;
    OptionalInt confirmedTick = OptionalInt.empty();

    @Nullable
    Timings timings;

    @Nullable
    String traceEngine;

    RuleChanges rules = new RuleChanges(null, null, null);
}
