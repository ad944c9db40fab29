package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Solid.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries on many bodies under random edits, against asking each body alone. */
class BodyTreeTest {
    private final Dice dice = new Dice(6);
    private final BodySet set = new BodySet();
    private final List<Twin> twins = new ArrayList<>();
    private final List<Shape> shapes =
            Kind.ALL.stream().map(kind -> Solid.random(kind, dice, 3).shape()).toList();

    /** A body of the set, and its copy in a set of its own. */
    private record Twin(BodyId body, BodySet alone, BodyId copy) {}

    private record Found(BodyId body, double distance, boolean blocks) {}

    private void edit(Vec3 origin) {
        Vec3 position = origin.plus(dice.point(12));
        Quat rotation = dice.rotation();
        int layer = 21 * dice.below(4);
        int choice = twins.size() < 100 ? 0 : dice.below(5);
        Twin twin = choice == 0 ? null : dice.pick(twins);
        if (choice == 0) {
            BodyDef def = BodyDef.of(dice.pick(shapes))
                    .position(position)
                    .rotation(rotation)
                    .layer(layer);
            def.type(dice.oneIn(2) ? BodyType.STATIC : BodyType.KINEMATIC);
            BodySet alone = new BodySet();
            twins.add(new Twin(set.add(def), alone, alone.add(def)));
        } else if (choice == 1) {
            set.remove(twin.body);
            twins.remove(twin);
        } else if (choice == 2) {
            set.setLayer(twin.body, layer);
            twin.alone.setLayer(twin.copy, layer);
        } else {
            Vec3 to = choice == 3 ? position : set.position(twin.body).plus(dice.point(0.2));
            set.place(twin.body, to, rotation);
            twin.alone.place(twin.copy, to, rotation);
        }
    }

    private Query randomQuery(Vec3 origin) {
        Shape shape = shapes.get(dice.below(5));
        Vec3 direction = dice.oneIn(3) ? dice.pick(List.of(Vec3.X, Vec3.Y, new Vec3(-0.0, 0, -1))) : dice.direction();
        Query query = dice.oneIn(3)
                ? Query.overlap(shape)
                : (dice.oneIn(2) ? Query.ray() : Query.sweep(shape)).along(direction, 25);
        return query.from(origin.plus(dice.point(12)))
                .mask(~(1L << 21 * dice.below(4)))
                .touchLayers(1L << 21 | 1L << 63);
    }

    private static List<Found> listed(Space space, Query query, Hits hits) {
        List<Found> found = new ArrayList<>();
        space.query(query, hits);
        for (int i = 0; i < hits.touchCount(); i++) {
            found.add(new Found(hits.touch(i).body(), hits.touch(i).distance(), false));
        }
        if (hits.isBlocked()) {
            found.add(new Found(hits.block().body(), hits.block().distance(), true));
        }
        return found;
    }

    private List<Found> bruteForce(Query query, Hits hits) {
        List<Found> all = new ArrayList<>();
        for (Twin twin : twins) {
            listed(twin.alone, query, hits).forEach(one -> all.add(new Found(twin.body, one.distance, one.blocks)));
        }
        all.sort(Comparator.comparingDouble(Found::distance));
        List<Found> block = all.stream().filter(Found::blocks).limit(1).toList();
        double limit = block.isEmpty() ? Double.MAX_VALUE : block.get(0).distance;
        return Stream.concat(all.stream().filter(one -> !one.blocks && one.distance <= limit), block.stream())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6})
    void theTreesFindWhatBruteForceDoes(double far) {
        Vec3 origin = new Vec3(far, far, -far);
        Hits hits = new Hits();
        int found = 0;
        for (int round = 0; round < 1500; round++) {
            edit(origin);
            Query query = randomQuery(origin);
            List<Found> expected = bruteForce(query, hits);
            assertThat(listed(set, query, hits)).as("round %d", round).isEqualTo(expected);
            if (hits.isBlocked()) {
                assertThat(set.any(query, hits)).isTrue();
                assertThat(set.nearest(query, hits)).isTrue();
                assertThat(hits.block().body()).isEqualTo(expected.get(expected.size() - 1).body);
            }
            found += expected.size();
        }
        assertThat(found).isGreaterThan(500);
    }

    @Test
    void bodiesAddedInARowOrAllAtOnePlaceAreAllFound() {
        for (int i = 0; i < 20_000; i++) {
            set.add(BodyDef.of(shapes.get(0)).position(i < 10_000 ? i : 0, 0, 0));
        }
        Hits hits = new Hits(Integer.MAX_VALUE);
        set.query(Query.ray().from(-9, 0, 0).along(Vec3.X, 1e9).touchLayers(1), hits);
        assertThat(hits.touchCount()).isEqualTo(20_000);
    }

    @Test
    void threadsThatAskAtOnceGetTheAnswersOfOne() throws InterruptedException {
        IntStream.range(0, 300).forEach(i -> edit(Vec3.ZERO));
        List<Query> queries =
                Stream.generate(() -> randomQuery(Vec3.ZERO)).limit(3000).toList();
        List<List<List<Found>>> answers = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            List<List<Found>> own = new ArrayList<>();
            Hits hits = new Hits();
            answers.add(own);
            threads.add(new Thread(() -> queries.forEach(query -> own.add(listed(set, query, hits)))));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        Hits hits = new Hits();
        assertThat(answers)
                .containsOnly(
                        queries.stream().map(query -> listed(set, query, hits)).toList());
    }

    @Test
    void warmQueriesAllocateNothing() {
        IntStream.range(0, 300).forEach(i -> edit(Vec3.ZERO));
        Query[] queries =
                Stream.generate(() -> randomQuery(Vec3.ZERO)).limit(300).toArray(Query[]::new);
        for (int i = 0; i < queries.length; i += 3) {
            queries[i].measureDepth(true).ignore(dice.pick(twins).body).callback((hit, proposed) -> proposed);
        }
        Hits hits = new Hits();
        double[] read = new double[6];
        assertThat(Allocation.whenWarm(() -> {
                    for (Query query : queries) {
                        set.any(query, hits);
                        set.nearest(query, hits);
                        if (set.query(query, hits)) {
                            hits.block().readPoint(read, 0);
                            hits.block().readNormal(read, 3);
                        }
                    }
                }))
                .isZero();
    }
}
