package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterCast;
import dev.plumbline.core.CharacterDecision;
import dev.plumbline.core.World;
import dev.plumbline.scene.Frame;

/** Copies a world's characters into frames. */
public final class CharacterFrames {
    private CharacterFrames() {}

    public static Frame.CharacterState describe(World world, BodyId body) {
        CharacterBody character = world.character(body);
        BodyId ground = character.groundBody();
        return new Frame.CharacterState(
                body.name(),
                character.position(),
                world.rotation(body),
                character.velocity(),
                character.height(),
                character.ground(),
                ground == null ? null : ground.name(),
                character.casts().stream().map(CharacterFrames::cast).toList(),
                character.decisions().stream().map(CharacterFrames::decision).toList());
    }

    private static Frame.Cast cast(CharacterCast cast) {
        CharacterCast.Block block = cast.block();
        double length = cast.from().distanceTo(cast.to());
        Frame.QueryHit hit = block == null
                ? null
                : new Frame.QueryHit(
                        block.body().name(),
                        block.child(),
                        block.triangle(),
                        block.point(),
                        block.normal(),
                        block.distance(),
                        length > 0 ? Math.min(1, block.distance() / length) : 0,
                        false,
                        0);
        return new Frame.Cast(cast.purpose(), cast.from(), cast.to(), hit);
    }

    private static Frame.Decision decision(CharacterDecision decision) {
        BodyId body = decision.body();
        return new Frame.Decision(
                decision.reason(), decision.text(), body == null ? null : body.name(), decision.castsBefore());
    }
}
