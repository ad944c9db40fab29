package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Audit;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.plugins.gdx.GdxLevel;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.pack.LevelPack;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A loaded level has the shapes that ours has, and comes back with them. */
class ShapesTest {
    @ParameterizedTest
    @EnumSource
    void raysAgreeOnEveryKindOfShape(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load(Samples.everyShape())) {
            Rays.Tally tally = Rays.compare(stage, 2000);
            assertThat(tally.wrong()).isEmpty();
            assertThat(tally.hits()).isGreaterThan(1000);
            assertThat(tally.grazing()).isLessThan(60);
        }
    }

    @ParameterizedTest
    @EnumSource
    void noRayPassesThroughAWideFloor(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("'bodies':[{'id':'field','shape':{'type':'box','size':[400,1,400]}}]")) {
            assertThat(Rays.compare(stage, 300).wrong()).isEmpty();
            assertThat(stage.level().losses()).singleElement().asString().contains("field", "edges are rounded");
        }
    }

    @ParameterizedTest
    @EnumSource
    void everySampleLoadsRunsAndLeavesNothingBehind(Stage.Engine engine) throws IOException {
        for (Path file : Samples.files()) {
            try (Stage<?> stage = engine.load(SceneFiles.read(file).scene())) {
                // Bullet ends some rays a few millimetres inside a thin cylinder.
                assertThat(Rays.compare(stage, 200, 0.005).wrong())
                        .as(file.toString())
                        .isEmpty();
                stage.run(5);
                stage.level().close();
                assertThat(stage.objectCount()).as(file.toString()).isZero();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDumpHasTheShapesThatWentOut(Stage.Engine engine) throws IOException {
        Scene dumped;
        try (Stage<?> stage = engine.load(Samples.everyShape())) {
            assertThat(stage.level().dump().losses()).isEmpty();
            dumped = SceneFiles.parse(SceneFiles.toJson(stage.level().dump().scene()), "dump");
        }
        Scene source = Samples.everyShape().flattened();
        assertThat(dumped.bodies())
                .extracting(Body::id)
                .isEqualTo(source.bodies().stream().map(Body::id).toList());
        for (Body body : source.bodies()) {
            Body back = dumped.bodies().require(body.id());
            Bounds wanted = Leaves.inWorld(source, body).bounds();
            Bounds got = Leaves.inWorld(dumped, back).bounds();
            assertThat(got.min().distanceTo(wanted.min()) + got.max().distanceTo(wanted.max()))
                    .as(body.id())
                    .isLessThan(1e-4);
            assertThat(back.position().distanceTo(body.position()))
                    .as(body.id())
                    .isLessThan(1e-5);
            assertThat(List.of(back.type(), back.sensor()))
                    .as(body.id())
                    .isEqualTo(List.of(body.type(), body.sensor()));
            assertThat(back.friction()).isCloseTo(body.friction(), within(1e-5));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLevelThatIsDumpedBackHasTheSameFindings(Stage.Engine engine) throws IOException {
        Scene broken = Samples.named("broken-warehouse");
        try (Stage<?> stage = engine.load(broken)) {
            broken.groups().forEach(group -> stage.level().setLoaded(group.id(), true));
            assertThat(findings(LevelRules.check(stage.level().dump().scene())))
                    .isNotEmpty()
                    .isEqualTo(findings(LevelRules.check(broken)));
        }
        Scene leaky = Stage.scene("""
                'characters':[{'id':'hero','position':[0,0,0]}], 'layers':['default','ghostly'], 'matrix':[['default','ghostly','ignore']],
                'bodies':[{'id':'floor','shape':{'type':'box','size':[3,1,3]},'position':[0,-0.5,0]},
                  {'id':'north','shape':{'type':'box','size':[3,4,0.2]},'position':[0,2,-1.6]},
                  {'id':'south','shape':{'type':'box','size':[3,4,0.2]},'position':[0,2,1.6]},
                  {'id':'west','shape':{'type':'box','size':[0.2,4,3]},'position':[-1.6,2,0]},
                  {'id':'east','shape':{'type':'box','size':[0.2,4,3]},'position':[1.6,2,0],'layer':'ghostly'}]
                """);
        try (Stage<?> stage = engine.load(leaky)) {
            assertThat(explored(stage.level().dump().scene()))
                    .anyMatch(text -> text.startsWith("escape"))
                    .isEqualTo(explored(leaky));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDumpListsWhatIsNotInIt(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'groups':[{'id':'attic','loaded':false}], 'joints':[{'id':'nail','type':'fixed','a':'sign'}],
                'bodies':[{'id':'beam','shape':{'type':'sphere','radius':1},'group':'attic'},
                  {'id':'sign','shape':{'type':'sphere','radius':1},'type':'dynamic','position':[5,0,0]}]
                """)) {
            assertThat(stage.level().dump().scene().joints())
                    .isEqualTo(stage.level().scene().joints());
            assertThat(stage.level().dump().losses()).extracting(Loss::id).containsExactly("attic");
            stage.run(1);
            assertThat(stage.level().dump().losses())
                    .hasSize(2)
                    .anyMatch(loss -> loss.text().startsWith("joints"));
        }
    }

    @Test
    void aPackLoadsAsItsSceneDoes(@TempDir Path folder) throws IOException {
        Path pack = folder.resolve("level.PLPACK");
        try (OutputStream out = Files.newOutputStream(pack)) {
            LevelPack.write(Samples.everyShape(), Map.of(), out);
        }
        try (GdxStage stage = new GdxStage(Scene.empty());
                GdxLevel level = GdxLevel.load(pack, stage.world)) {
            assertThat(level.pose("near/roof").position().distanceTo(new Vec3(-6, 3.65, 0)))
                    .isLessThan(1e-5);
            assertThat(stage.objectCount())
                    .isEqualTo(Samples.everyShape().bodies().size());
            assertThatThrownBy(() -> level.body("roof")).hasMessage("the level has no body \"roof\"");
            assertThatThrownBy(() -> GdxLevel.load(folder.resolve("missing.scene.json"), stage.world))
                    .hasMessageContaining("missing.scene.json");
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatItCannotHoldIsListedAndWhatItHoldsIsNot(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'settings':{'gravity':[0,-3,0],'tickRate':120}, 'groups':[{'id':'wing','streamed':true}], 'streaming':{'follow':'ball','radius':9},
                'characters':[{'id':'hero'}], 'markers':[{'id':'spawn'}],
                'bodies':[{'id':'ball','shape':{'type':'sphere','radius':1},'type':'dynamic','rollingResistance':0.1,'friction':0.2,'position':[5,0,0]},
                  {'id':'aura','shape':{'type':'sphere','radius':2},'sensor':true,'parent':'ball'},
                  {'id':'gate','shape':{'type':'box','size':[1,1,1]},'type':'kinematic','group':'wing','properties':{'key':1},
                   'path':{'sweep':true,'keys':[{'time':0,'position':[0,5,0]},{'time':1,'position':[0,6,0]}]}}]
                """)) {
            assertThat(stage.level().losses())
                    .extracting(Loss::toString)
                    .containsExactlyInAnyOrder(
                            "lost: \"hero\": the character",
                            "lost: \"ball\": its rolling resistance",
                            "rough: \"gate\": its path does not stop at what is in its way");
        }
    }

    private static List<String> explored(Scene scene) {
        return findings(Audit.explore(scene, null, 1, progress -> {}).findings());
    }

    static List<String> findings(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.kind() + " " + finding.ids() + " at "
                        + Rounding.toDecimals(finding.position().plus(new Vec3(3e-4, 3e-4, 3e-4)), 2))
                .sorted()
                .toList();
    }
}
