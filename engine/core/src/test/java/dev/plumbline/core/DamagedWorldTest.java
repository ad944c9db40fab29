package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Bytes that are not as a world saved them. */
@Timeout(120)
class DamagedWorldTest {
    private final World world = new Fairground().world;
    private final byte[] good = world.save();
    private final long hash = world.hash();

    private void assertRefused(byte[] bytes, String words) {
        assertThatExceptionOfType(SavedWorldException.class)
                .isThrownBy(() -> world.load(bytes))
                .withMessageContaining(words);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void anyChangeOrCutIsRefused() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            byte[] bytes = good.clone();
            int at = i < 20 ? i : 20 + random.nextInt(good.length - 20);
            bytes[at] ^= (byte) (1 << random.nextInt(8));
            assertRefused(bytes, at < 12 ? "do not start as" : at >= 16 && at < 20 ? "its header says" : "checksum");
            assertRefused(Arrays.copyOf(good, i < 30 ? i : random.nextInt(good.length)), "cut short");
        }
        assertRefused(Arrays.copyOf(good, good.length + 1), "damaged");
        assertThat(world.save()).isEqualTo(good);
    }

    @Test
    void whatALaterReleaseAddedIsNamed() {
        byte[] later = good.clone();
        later[SavedBytes.VERSION] = 2;
        assertRefused(SavedBytes.seal(later), "format version 2, and this release reads up to version 1");
        String text = new String(good, ISO_8859_1).replace(spelled("friction"), spelled("stiction"));
        assertRefused(SavedBytes.seal(text.getBytes(ISO_8859_1)), "in bodies[0], the property stiction is unknown");
    }

    @Test
    void tooManyBodiesAreRefusedBeforeAnyIsBuilt() {
        int count = (1 << 20) + 1;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes((whole(1) + spelled("bodies") + whole(8 + 5) + whole(count)).getBytes(ISO_8859_1));
        out.writeBytes(SavedBytes.view(new byte[4 + count + 1]).putInt(count).array());
        assertRefused(SavedBytes.around(out.toByteArray()), "1,048,577 bodies, and the limit is 1,048,576");
    }

    /** A faulty writer's checksum is right. */
    @Test
    void wrongValuesUnderARightChecksumAreRefusedOrGiveAWorldThatRuns() {
        Random random = new Random(2);
        int[] outcomes = new int[3];
        for (int i = 0; i < 4 * Stage.TRIALS; i++) {
            byte[] bytes = good.clone();
            bytes[20 + random.nextInt(good.length - 24)] ^= (byte) (1 << random.nextInt(8));
            World other = new World();
            try {
                outcomes[other.load(SavedBytes.seal(bytes)).exact() ? 0 : 1]++;
                other.step();
                other.bodies().forEach(body -> {
                    if (other.contains(body)) {
                        other.remove(body);
                    }
                });
                other.step();
            } catch (SavedWorldException refused) {
                outcomes[2]++;
                assertThat(other.hash()).isEqualTo(new World().hash());
            }
        }
        assertThat(outcomes).doesNotContain(0);
    }

    private static String spelled(String name) {
        StringBuilder text = new StringBuilder(whole(name.length()));
        name.chars().forEach(unit -> text.append(whole(unit)));
        return text.toString();
    }

    private static String whole(int value) {
        StringBuilder bytes = new StringBuilder();
        int rest = 2 * value;
        for (; rest > 127; rest >>= 7) {
            bytes.append((char) ((rest & 127) | 128));
        }
        return bytes.append((char) rest).toString();
    }
}
