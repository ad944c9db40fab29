package dev.plumbline.editor.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.parent.Parents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisagreementTest {
    @Test
    void artStillAgreesWithItsColliderAfterThatIsScaled(@TempDir Path folder) throws IOException {
        Yard yard = new Yard(folder);
        yard.solid("shed", 0, 4, 5, 6, 0, 1);
        yard.scene = yard.scene.with(yard.art("end", 3, 4, 5, 6, 0, 1).withParent("shed"));
        Scene scaled =
                Parents.follow(yard.scene, Sizes.scaled(yard.scene, List.of("shed"), Pose.IDENTITY, new Vec3(2, 1, 3)));
        assertThat(scaled.bodies().require("end").position()).isEqualTo(new Vec3(7, 5.5, 1.5));
        assertThat(scaled.bodies().require("end").art().scale()).isEqualTo(new Vec3(2, 1, 3));
        assertThat(new Disagreement(scaled, ArtSet.of(scaled), null).describe("end", Vec3.X))
                .contains("within 2 cm");
    }

    @Test
    void itMeasuresBothWaysAndKeepsWhatAnEditLeftAlone(@TempDir Path folder) throws IOException {
        Yard yard = new Yard(folder);
        yard.art("statue", -1, 1, 4, 6, -1, 1);
        yard.solid("plinth", -1.3, 0.8, 4, 6, -1, 1);
        Disagreement first = new Disagreement(yard.scene, ArtSet.of(yard.scene), null);
        assertThat(first.describe("statue", Vec3.X)).isEqualTo("art 0.2 m outside the collision");
        assertThat(first.describe("statue", Vec3.X.negated())).isEqualTo("art 0.3 m inside the collision");
        assertThat(first.describe("statue", Vec3.Y)).isEqualTo("art within 2 cm of the collision");
        assertThat(first.describe("plinth", new Vec3(-1.05, 0, 0))).isEqualTo("collider 0.3 m from the art");
        assertThat(first.panes().get("floor")).isEmpty();

        yard.solid("ghost", 3, 4, 4, 5, 3, 4);
        Disagreement second = new Disagreement(yard.scene, ArtSet.of(yard.scene), first);
        assertThat(second.drawings().get("statue")).isSameAs(first.drawings().get("statue"));
        // The top and four sides of a cube.
        assertThat(second.panes().get("ghost").stream()
                        .mapToDouble(p -> p.get(1)
                                        .minus(p.get(0))
                                        .cross(p.get(2).minus(p.get(0)))
                                        .length()
                                / 2)
                        .sum())
                .isCloseTo(5, within(1e-9));
    }
}
