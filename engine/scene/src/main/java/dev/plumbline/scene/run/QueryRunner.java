package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Exact;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a scene's queries of its world. */
public final class QueryRunner {
    private final World world;
    private final Definitions definitions;
    private final BodyRegistry registry;
    private final Hits hits = new Hits();

    /** A query as it stands at this tick. It is not asked while what it is attached to is out of the world. */
    private record Aim(Vec3 origin, Vec3 direction, Quat rotation, boolean askable) {}

    public QueryRunner(World world, Definitions definitions, BodyRegistry registry) {
        this.world = world;
        this.definitions = definitions;
        this.registry = registry;
    }

    /** The engine's query as it stands at this tick, or null if what it is attached to is out of the world. */
    public @Nullable Query query(SceneQuery asked) {
        Aim aim = aim(asked);
        return aim.askable ? query(asked, aim) : null;
    }

    public Frame.QueryResult ask(SceneQuery asked) {
        Aim aim = aim(asked);
        if (!aim.askable) {
            return new Frame.QueryResult(asked.id(), aim.origin, aim.direction, aim.rotation, null, List.of(), false);
        }
        hits.setMaxTouches(asked.maxTouches());
        world.query(query(asked, aim), hits);
        return FrameParts.BY_NAME.result(asked.id(), aim.origin, aim.direction, aim.rotation, hits);
    }

    /** Asks as a game does: the direction reaches the engine untouched, so that the answer has the game's bits. */
    Frame.QueryResult ask(Action.Ask ask) {
        SceneQuery asked = ask.query();
        Aim aim = asked.attach() == null
                ? new Aim(asked.origin(), asked.direction(), asked.rotation().quat(), true)
                : aim(asked);
        if (!aim.askable) {
            return ask(asked);
        }
        Query query = query(asked, aim).measureDepth(ask.measureDepth());
        hits.setMaxTouches(asked.maxTouches());
        if (ask.nearest()) {
            world.nearest(query, hits);
        } else {
            world.query(query, hits);
        }
        return FrameParts.BY_NAME.result(asked.id(), aim.origin, Exact.unit(aim.direction), aim.rotation, hits);
    }

    /** A query as it stood in the world for an answer. It still ignores what it was attached to. */
    public static SceneQuery inWorld(SceneQuery query, Frame.QueryResult result) {
        SceneQuery placed = query.withAttach(null)
                .withOrigin(result.origin())
                .withIgnore(Stream.concat(query.ignore().stream(), Stream.ofNullable(query.attach()))
                        .distinct()
                        .toList());
        placed = query.type() == SceneQuery.Type.OVERLAP ? placed : placed.withDirection(result.direction());
        return query.type() == SceneQuery.Type.RAY ? placed : placed.withRotation(Rotation.of(result.rotation()));
    }

    private Aim aim(SceneQuery asked) {
        Quat turn = asked.rotation().quat();
        BodyId carrier = asked.attach() == null ? null : registry.find(asked.attach());
        if (carrier == null) {
            return new Aim(asked.origin(), asked.direction().normalized(), turn, asked.attach() == null);
        }
        Vec3 position = world.position(carrier);
        Quat rotation = world.rotation(carrier);
        return new Aim(
                position.plus(rotation.rotate(asked.origin())),
                rotation.rotate(asked.direction().normalized()),
                rotation.times(turn),
                world.isLoaded(carrier));
    }

    private Query query(SceneQuery asked, Aim aim) {
        Query query = definitions.query(asked).from(aim.origin).rotation(aim.rotation);
        if (asked.type() != SceneQuery.Type.OVERLAP) {
            query.along(aim.direction, asked.distance());
        }
        Stream.concat(asked.ignore().stream(), Stream.ofNullable(asked.attach()))
                .flatMap(id -> Stream.ofNullable(registry.find(id)))
                .forEach(query::ignore);
        return query;
    }
}
