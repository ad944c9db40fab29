package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Moves;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/** The movers that stand on dynamic bodies in this tick. Those move in the solver, so their riders follow after it. */
final class Riders {
    /** A dynamic ground that moves slower than this, in m/s, is only settling. Following it would keep it awake. */
    private static final double SETTLING = 0.002;

    private final WorldSettings settings;
    private final Pairs pairs;
    private final Moves moves;
    private final Bodies bodies;

    private final Mover mover;
    private final IntList riders = new IntList();
    private final IntList grounds = new IntList();
    private final Transform pose = new Transform();
    private final Q4 rotation = new Q4();
    private final Q4 earlier = new Q4();
    private final V3 shift = new V3();
    private final V3 turn = new V3();
    /** Where each ground was before the solver ran, or as far ahead of that as its rider has gone already. */
    private double[] groundPoses = new double[0];

    Riders(Bodies bodies, WorldSettings settings, Pairs pairs, Moves moves, Mover mover) {
        this.bodies = bodies;
        this.settings = settings;
        this.pairs = pairs;
        this.moves = moves;

        this.mover = mover;
    }

    int size() {
        return riders.size();
    }

    int get(int index) {
        return riders.get(index);
    }

    void clear() {
        riders.clear();
        grounds.clear();
    }

    void add(ActiveCharacter character) {
        int at = Bodies.POSE * riders.size();
        if (at == groundPoses.length) {
            groundPoses = Arrays.copyOf(groundPoses, 2 * at + 4 * Bodies.POSE);
        }
        System.arraycopy(bodies.poses.values, Bodies.POSE * character.groundBody, groundPoses, at, Bodies.POSE);
        mover.lead(shift).addTo(groundPoses, at);
        riders.add(character.body);
        grounds.add(character.groundBody);
    }

    /** Keeps the solver from seeing a rider's body, which would pin its ground with infinite mass. */
    void releaseGrounds() {
        for (int i = 0; i < riders.size(); i++) {
            int pair = pairs.find(riders.get(i), grounds.get(i));
            if (pair != Pairs.NONE) {
                pairs.dropContacts(pair);
            }
        }
    }

    /** Takes the rider at an index, which has been loaded, along with its ground. Says whether that moved it. */
    boolean follow(int index, ActiveCharacter character) {
        int at = Bodies.POSE * index;
        pose.load(groundPoses, at).toLocal(shift.set(character.support));
        bodies.pose(character.groundBody, pose).toWorld(shift).sub(character.support);
        bodies.rotation(character.groundBody, rotation).turnFrom(earlier.load(groundPoses, at + 3), turn);
        double least = SETTLING * settings.tickLength();
        boolean shifts = shift.length() > least || Math.abs(turn.dot(character.up)) * character.spec.radius > least;
        if (!shifts || character.surfaceMoves) {
            return false;
        }
        mover.follow(shift, turn);
        character.velocity.addScaled(shift, settings.tickRate());
        moves.walk(character.body, character.position, character.rotation, shift.zero());
        return true;
    }
}
