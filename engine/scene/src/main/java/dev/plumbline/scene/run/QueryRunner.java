package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Frame;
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
