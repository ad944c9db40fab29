package dev.plumbline.scene.script;

import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.run.Asker;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.run.Effects;
import dev.plumbline.scene.run.Framer;
import dev.plumbline.scene.run.Roster;

/** The parts of a simulation that its behaviours work with. */
public record Stage(
        Scene scene,
        World world,
        Definitions definitions,
        Roster roster,
        Effects effects,
        Asker asker,
        Framer framer) {}
