package dev.plumbline.debug.recording;

import dev.plumbline.core.Response;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.json.SceneReader;
import java.util.List;

/** Writes and reads the rows of a game's calls. Actions and joints are a scene's JSON, so every key of theirs is kept. */
final class CallRows {
    private CallRows() {}

    /** Fills a row of the kind {@link RowKind#CALLS}, {@link RowKind#SETUP} or {@link RowKind#LAST_CALLS}. */
    static void write(CallList calls, Rows row) {
        Scene scene = Scene.empty()
                .withJoints(Items.of(calls.joints()))
                .withActions(calls.actions().stream()
                        .map(effect -> Action.at(1, effect))
                        .toList());
        row.optional(calls.actions().isEmpty() && calls.joints().isEmpty() ? null : SceneFiles.toJson(scene), row::text)
                .list(
                        calls.asides(),
                        aside -> row.whole(aside.calls())
                                .choice(aside.kind())
                                .list(aside.words(), row::text)
                                .whole(aside.number()));
    }

    static CallList read(Row in) throws Damage {
        String json = in.optional(in::text);
        CallList listed = json == null ? CallList.NONE : parse(json);
        List<Aside> asides = in.list(() -> new Aside(
                in.below(listed.actions().size() + 1), in.choice(Aside.Kind.values()), in.list(in::text), in.whole()));
        for (Aside aside : asides) {
            int words =
                    switch (aside.kind()) {
                        case STREAMED, ROLLBACK, SNAPSHOT -> 0;
                        case QUERY, MASK, LAYER, CALLBACK -> 1;
                        case CELL -> 2;
                    };
            if (aside.words().size() != words
                    || (aside.kind() == Aside.Kind.CELL
                            && (aside.number() < 0 || aside.number() >= Response.values().length))) {
                throw new Damage("a note on its calls makes no sense");
            }
        }
        return new CallList(listed.actions(), listed.joints(), asides);
    }

    /** Version 1 has only this, in a row of the kind {@link RowKind#ACTIONS}. */
    static CallList parse(String json) throws Damage {
        try {
            Scene scene = SceneReader.parseFragment(json, "its actions");
            return new CallList(scene.actions().stream().map(Action::effect).toList(), scene.joints(), List.of());
        } catch (SceneException e) {
            throw new Damage(String.valueOf(e.getMessage()));
        }
    }
}
