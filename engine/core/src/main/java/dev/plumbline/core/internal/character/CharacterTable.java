package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.RowSet;
import dev.plumbline.core.internal.state.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The characters of a world: a row of settings and numbers for each, which an {@link ActiveCharacter} loads and stores. */
public final class CharacterTable {
    /** The numbers of a saved character: its pose, and then its row. */
    public static final int SAVED = Bodies.POSE + CharacterRow.STRIDE;

    /** The characters' bodies. */
    final RowSet members;

    private final Bodies bodies;
    private final Table table;
    private final Ints rows;
    private final Refs<CharacterSpec> specs;
    private final Longs fingerprints;
    private final Doubles numbers;

    CharacterTable(Bodies bodies) {
        this.bodies = bodies;
        members = new RowSet(bodies.state, bodies.table);
        rows = bodies.table.ints(1);
        table = bodies.state.table();
        specs = table.refs();
        fingerprints = table.longs(1);
        numbers = table.doubles(CharacterRow.STRIDE);
    }

    void add(int body, CharacterSpec spec) {
        int row = table.add();
        members.add(body);
        rows.values[body] = row;
        specs.set(row, spec);
        fingerprints.values[row] = spec.fingerprint();
        numbers.values[at(body) + CharacterRow.HEIGHT] = spec.height;
    }

    /** Makes a body that is being loaded a character, with the numbers of its row. */
    public void add(int body, CharacterSpec spec, double[] row) {
        add(body, spec.frozen());
        System.arraycopy(row, 0, numbers.values, at(body), CharacterRow.STRIDE);
    }

    /** A copy of a character's numbers. */
    public double[] row(int body) {
        return Arrays.copyOfRange(numbers.values, at(body), at(body) + CharacterRow.STRIDE);
    }

    /** Whether, in a state from outside, each character has a row of its own. */
    public boolean isSound() {
        BitSet unowned = table.usedRows();
        for (int body = 0; body < bodies.table.size(); body++) {
            boolean character = bodies.is(body, Bodies.CHARACTER);
            if (members.contains(body) != character || (character && !unowned.get(rows.values[body]))) {
                return false;
            } else if (character) {
                unowned.clear(rows.values[body]);
            }
        }
        return true;
    }

    void remove(int body) {
        members.remove(body);
        table.free(rows.values[body]);
    }

    /** In the order that they were added. */
    public List<BodyId> ids() {
        List<BodyId> ids = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            ids.add(bodies.ids.get(members.get(i)));
        }
        Collections.sort(ids);
        return ids;
    }

    public CharacterSpec spec(int body) {
        return specs.get(rows.values[body]);
    }

    public double height(int body) {
        return numbers.values[at(body) + CharacterRow.HEIGHT];
    }

    public V3 velocity(int body, V3 out) {
        return out.load(numbers.values, at(body) + CharacterRow.VELOCITY);
    }

    public Ground ground(int body) {
        return groundBody(body) == Bodies.NONE ? Ground.AIR : CharacterRow.ground(numbers.values, at(body));
    }

    public int groundBody(int body) {
        return ActiveCharacter.groundBody(bodies, numbers.values, at(body));
    }

    public V3 groundNormal(int body, V3 out) {
        return groundBody(body) == Bodies.NONE ? out.zero() : out.load(numbers.values, at(body) + CharacterRow.NORMAL);
    }

    /** Drops the part along its up from {@code velocity}. */
    public void setWalk(int body, V3 velocity) {
        velocity.flatten(spec(body).up).store(numbers.values, at(body) + CharacterRow.WALK);
    }

    public void setJump(int body, double speed) {
        numbers.values[at(body) + CharacterRow.JUMP] = speed;
    }

    public double[] save(int body) {
        double[] saved = new double[SAVED];
        System.arraycopy(bodies.poses.values, Bodies.POSE * body, saved, 0, Bodies.POSE);
        System.arraycopy(numbers.values, at(body), saved, Bodies.POSE, CharacterRow.STRIDE);
        return saved;
    }

    /** Whether numbers from outside are those of a saved character. */
    public static boolean isSound(double[] saved) {
        double norm = saved[3] * saved[3] + saved[4] * saved[4] + saved[5] * saved[5] + saved[6] * saved[6];
        return Arrays.stream(saved).allMatch(value -> Math.abs(value) <= Require.LARGEST)
                && Math.abs(norm - 1) < 1e-6
                && ActiveCharacter.isSound(saved, Bodies.POSE);
    }

    /** Takes back all but the pose. */
    void restore(int body, double[] saved) {
        System.arraycopy(saved, Bodies.POSE, numbers.values, at(body), CharacterRow.STRIDE);
    }

    void load(int body, ActiveCharacter character) {
        character.load(bodies, body, spec(body), numbers.values, at(body));
    }

    void store(ActiveCharacter character) {
        character.store(bodies, numbers.values, at(character.body));
    }

    private int at(int body) {
        return CharacterRow.STRIDE * rows.values[body];
    }
}
