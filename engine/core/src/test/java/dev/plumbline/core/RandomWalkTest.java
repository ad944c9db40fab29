package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class RandomWalkTest {
    private static final int CELLS = 16;
    private static final int[] BOX_FACES = {
        0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3
    };

    private final List<Vec3> corners = new ArrayList<>();

    /** Rough ground in a bowl, strewn with blocks that lean, float and cross each other. */
    private RandomWalk ruin(Dice dice) {
        Vec3[][] grid = new Vec3[CELLS + 1][CELLS + 1];
        for (int i = 0; i <= CELLS; i++) {
            for (int k = 0; k <= CELLS; k++) {
                boolean rim = i % CELLS == 0 || k % CELLS == 0;
                grid[i][k] = v(i - CELLS / 2.0, rim ? 6 : dice.between(0, i < CELLS / 2 ? 0.2 : 1.1), k - CELLS / 2.0);
                if (i > 0 && k > 0) {
                    corners.addAll(List.of(grid[i - 1][k - 1], grid[i - 1][k], grid[i][k - 1]));
                    corners.addAll(List.of(grid[i][k - 1], grid[i - 1][k], grid[i][k]));
                }
            }
        }
        for (int block = 0; block < 30; block++) {
            Vec3 half = v(dice.between(0.03, 1), dice.between(0.03, 0.5), dice.between(0.03, 1));
            Vec3 centre = v(dice.between(-7, 7), dice.oneIn(4) ? dice.between(1, 3) : 0.2, dice.between(-7, 7));
            Quat turn = dice.oneIn(2) ? dice.rotation() : Quat.aboutAxis(Vec3.Y, dice.between(0, 90));
            for (int c : BOX_FACES) {
                Vec3 corner = v(((c & 4) / 2 - 1) * half.x(), ((c & 2) - 1) * half.y(), (2 * (c & 1) - 1) * half.z());
                corners.add(centre.plus(turn.rotate(corner)));
            }
        }
        int[] indices = new int[corners.size()];
        Arrays.setAll(indices, i -> i);
        return new RandomWalk(Yard.flatten(corners), indices);
    }

    @AtEveryRate
    void neverEndsATickInsideOrThroughATriangleOrStuck(int rate, boolean box) {
        RandomWalk walks = ruin(new Dice(rate));
        int count = Math.max(1, Integer.getInteger("trials", 60) * 4 / rate);
        double seconds = rate > 240 ? 9 : 30;
        for (int seed = 0; seed < count; seed++) {
            assertThat(walks.walk(seed, rate, box, seconds)).isEmpty();
        }
        assertThat(walks.metres).isGreaterThan(count * seconds * 0.3);
    }
}
