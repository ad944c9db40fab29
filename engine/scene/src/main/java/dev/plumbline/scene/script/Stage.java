package dev.plumbline.scene.script;

import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.run.BodyRegistry;
import dev.plumbline.scene.run.Effects;
import dev.plumbline.scene.run.FrameCollector;
import dev.plumbline.scene.run.QueryRunner;

/** The parts of a simulation that its behaviours work with. */
public record Stage(
        Scene scene,
        World world,

        BodyRegistry registry,
        Effects effects,
        QueryRunner queryRunner,
        FrameCollector frames) {}
