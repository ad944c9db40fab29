package dev.plumbline.scene.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Signature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class BadPackTest {
    private static String outcome(byte[] pack) throws IOException {
        try {
            return LevelPackTest.told(pack).toString();
        } catch (SceneException e) {
            return e.getMessage();
        }
    }

    private static byte[] withContents(byte[] block) {
        return ByteBuffer.allocate(Signature.LENGTH + block.length)
                .put(Contents.SIGNATURE.bytes())
                .put(block)
                .array();
    }

    /** The block with another inflated length, and a checksum that agrees. */
    private static byte[] claiming(byte[] block, int length) {
        ByteBuffer head =
                ByteBuffer.wrap(block.clone()).order(ByteOrder.LITTLE_ENDIAN).putInt(4, length);
        CRC32C sum = new CRC32C();
        sum.update(head.array(), 0, 12);
        return head.putInt(12, (int) sum.getValue()).array();
    }

    @Test
    void everyChangedByteAndEveryCutIsNoticed() throws IOException {
        byte[] pack = LevelPackTest.packed(LevelPackTest.level());
        for (int at = 0; at < pack.length; at++) {
            byte[] changed = pack.clone();
            changed[at] ^= (byte) (1 << at % 8);
            assertThat(outcome(changed)).containsPattern("damaged|not a level pack|is newer");
            assertThat(outcome(Arrays.copyOf(pack, at))).containsPattern("cut short|not a level pack|empty");
        }
    }

    @Test
    void aBlockMayNotSwell() throws IOException {
        byte[] zeros = Block.of(new byte[1_000_000]);

        assertThat(Block.read(new ByteArrayInputStream(zeros))).hasSize(1_000_000);
        assertThat(outcome(withContents(claiming(zeros, 400_000_000)))).contains("100 times its size");
        assertThat(outcome(withContents(claiming(zeros, -1)))).contains("512 MB");
        assertThat(outcome(withContents(claiming(zeros, 10)))).contains("does not inflate to the 10 bytes");
    }

    @Test
    void aCountIsNotBelieved() throws IOException {
        byte[] hugeHull =
                new BytesOut().whole(1).flag(false).whole(2_000_000_000).toArray();

        assertThat(outcome(withContents(Block.of(hugeHull)))).contains("claims 2000000000 values in 0 bytes");
    }

    @Test
    void aNewerVersionIsNamed() {
        assertThatThrownBy(() -> LevelPackTest.told(new Signature("PLBPACK", 2, "").bytes()))
                .hasMessageContaining("version 2 is newer");
    }

    @Test
    void nonsenseUnderGoodChecksumsIsRefusedOrMakesAUsableRegion() throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(LevelPackTest.packed(LevelPackTest.level()));
        Contents contents = Contents.read(in, "p");
        Block.read(in);
        byte[] east = Block.read(in);
        Random random = new Random(4);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] changed = east.clone();
            changed[random.nextInt(changed.length)] = (byte) random.nextInt();
            try {
                Region region = contents.region(contents.entries.get("east"), Block.of(changed));
                assertThat(region.colliders().size() + region.triangles().length)
                        .isPositive();
            } catch (SceneException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 1499);
    }
}
