package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.character.CharacterTable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One character at one moment: its pose, velocity, height, ground and held input. Immutable. Two are equal if all their
 * bits are, which is how a client learns that its prediction held.
 */
@SuppressWarnings("exports")
public final class CharacterState {
    private static final byte VERSION = 1;
    private static final int BYTES = 1 + Double.BYTES * CharacterTable.SAVED;

    final double[] numbers;

    CharacterState(double[] numbers) {
        this.numbers = numbers;
    }

    /** Reads what {@link #toBytes} wrote, and refuses anything else. */
    public static CharacterState fromBytes(byte[] bytes) {
        if (Require.given("bytes", bytes).length != BYTES) {
            throw Require.refusal("bytes", BYTES + " long", bytes.length + " long");
        }
        if (bytes[0] != VERSION) {
            throw Require.refusal("bytes", "of version " + VERSION, "of version " + bytes[0]);
        }
        double[] numbers = new double[CharacterTable.SAVED];
        ByteBuffer.wrap(bytes, 1, BYTES - 1).asDoubleBuffer().get(numbers);
        if (!CharacterTable.isSound(numbers)) {
            throw Require.refusal("bytes", "a character's state", "damaged");
        }
        return new CharacterState(numbers);
    }

    /** Its lowest point. */
    public Vec3 position() {
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }

    /** A form to send over a network or to save. Later releases read it too. */
    public byte[] toBytes() {
        ByteBuffer buffer = ByteBuffer.allocate(BYTES).put(VERSION);
        buffer.asDoubleBuffer().put(numbers);
        return buffer.array();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterState that && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return "CharacterState[position=" + position() + "]";
    }
}
