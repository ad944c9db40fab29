package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** What is compared with what, and the target for each ratio. */
final class Contests {
    private static final String OURS = Engine.PLUMBLINE.label;
    private static final List<String> BEST_PEER = List.of(Engine.PHYSX.label, Engine.JOLT.label);
    private static final String AGAINST_PEERS = "speed against the faster of PhysX and Jolt";

    private Contests() {}

    static Map<String, Supplier<Contest>> all(long seed, Level level) {
        Map<String, Supplier<Contest>> all = new LinkedHashMap<>();
        for (SceneQuery.Type type : SceneQuery.Type.values()) {
            String name = type.name().toLowerCase(Locale.ROOT) + "s";
            all.put(
                    name + "-props",
                    () -> grown(queries(Scenes.props(type, seed, 1)), Scenes.props(type, seed, 10), "at most 2"));
            all.put(name + "-level", () -> queries(Scenes.level(type, seed, level)));
        }
        all.put(
                "movers",
                () -> new Contest()
                        .enter(Scenes.movers(seed), Engine.PLUMBLINE, Engine.JOLT)
                        .ratio("speed against Jolt", "4", List.of(Engine.JOLT.label), OURS));
        all.put("terrain-rays", () -> onTerrain(Scenes.hills(SceneQuery.Type.RAY, seed, false)));
        all.put("terrain-long-rays", () -> onTerrain(Scenes.hills(SceneQuery.Type.RAY, seed, true)));
        all.put("terrain-sweeps", () -> onTerrain(Scenes.hills(SceneQuery.Type.SWEEP, seed, false)));
        all.put("terrain-long-sweeps", () -> onTerrain(Scenes.hills(SceneQuery.Type.SWEEP, seed, true)));
        all.put("pyramid", () -> steps(Scenes.pyramid(), "2"));
        all.put("rain", () -> steps(Scenes.rain(21), "1"));
        all.put("swept-rain", () -> thorough(Scenes.rain(21)));
        all.put("growth", Contests::growth);
        all.put("recording", () -> recording(Scenes.rain(21)));
        all.put("live", () -> live(Scenes.rain(21)));
        return all;
    }

    private static Contest queries(Scene scene) {
        return new Contest().enter(scene, Engine.values()).ratio(AGAINST_PEERS, "2", BEST_PEER, OURS);
    }

    private static Contest onTerrain(Scene scene) {
        return new Contest()
                .enter(scene, Engine.PLUMBLINE, Engine.JOLT)
                .ratio("speed against Jolt", "1", List.of(Engine.JOLT.label), OURS);
    }

    private static Contest steps(Scene scene, String target) {
        return new Contest()
                .enter(scene, Engine.values())
                .enter("Plumbline, 2 threads", Engine.PLUMBLINE, scene, 2)
                .enter("Jolt, 2 threads", Engine.JOLT, scene, 2)
                .ratio(AGAINST_PEERS, target, BEST_PEER, OURS)
                .ratio("gain from a second thread", "1.6", List.of(OURS), "Plumbline, 2 threads")
                .ratio("Jolt's gain from a second thread", "", List.of(Engine.JOLT.label), "Jolt, 2 threads");
    }

    private static Contest thorough(Scene scene) {
        return new Contest()
                .enter(OURS, scene, () -> new ReportingTrial(scene))
                .enter(Engine.PHYSX.label, scene, () -> new PhysxTrial(scene, 1, true))
                .enter(Engine.JOLT.label, scene, () -> new JoltTrial(scene, 1, true))
                .ratio(AGAINST_PEERS, "", BEST_PEER, OURS);
    }

    private static Contest recording(Scene scene) {
        return new Contest()
                .enter(scene, Engine.PLUMBLINE)
                .enter("recorded", scene, () -> new RecordedTrial(scene))
                .ratio("cost while recording", "at most 1.25", List.of("recorded"), OURS);
    }

    private static Contest live(Scene scene) {
        List<Condition> breakpoint = List.of(Condition.parse("impulse(*, *) > 1e9"));
        return new Contest()
                .enter(scene, Engine.PLUMBLINE)
                .enter("listening", scene, () -> new AttachedTrial(scene))
                .enter("attached", scene, () -> new AttachedTrial(scene).attached(List.of()))
                .enter("with a breakpoint", scene, () -> new AttachedTrial(scene).attached(breakpoint))
                .ratio("cost while listening", "", List.of("listening"), OURS)
                .ratio("cost while attached", "at most 1.25", List.of("attached"), OURS)
                .ratio("cost with a breakpoint on every pair", "", List.of("with a breakpoint"), OURS);
    }

    private static Contest growth() {
        Contest contest = grown(new Contest().enter(Scenes.rain(21), Engine.PLUMBLINE), Scenes.rain(66), "at most 12");
        for (BodyType type : List.of(BodyType.STATIC, BodyType.DYNAMIC)) {
            String label = "10,000 more, " + (type == BodyType.STATIC ? "static" : "asleep");
            Scene scene = Scenes.rainBesideIdle(type);
            contest.enter(label, scene, () -> new PlumblineTrial(scene, 1).afterSleepersSettle())
                    .ratio("cost with " + label, "at most 1.1", List.of(label), OURS);
        }
        return contest;
    }

    private static Contest grown(Contest contest, Scene larger, String target) {
        String label = "ten times the bodies";
        return contest.enter(label, Engine.PLUMBLINE, larger, 1)
                .ratio("cost with " + label, target, List.of(label), OURS);
    }
}
