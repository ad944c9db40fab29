package dev.plumbline.scene.action;

import static dev.plumbline.scene.action.ActionKinds.kind;
import static dev.plumbline.scene.action.ActionKinds.target;
import static dev.plumbline.scene.field.RecordFields.optional;
import static dev.plumbline.scene.field.RecordFields.value;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action.AddCharacter;
import dev.plumbline.scene.Action.Advance;
import dev.plumbline.scene.Action.Jump;
import dev.plumbline.scene.Action.RemoveCharacter;
import dev.plumbline.scene.Action.Resize;
import dev.plumbline.scene.Action.Walk;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.action.ActionKinds.Visitor;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.Map;

/** The kinds of action that are done to a character. */
final class CharacterActions {
    private CharacterActions() {}

    static ActionKind<Walk> walk() {
        List<Field<Walk, ?>> fields = List.of(
                target("character", Target.CHARACTER),
                value("velocity", vector(Unit.SPEED), Walk::velocity).required().help("Held until its next walk."));
        return kind(
                        "walk",
                        new Walk("", Vec3.ZERO),
                        Visitor::walk,
                        (scene, id) -> new Walk(
                                id, Vec3.X.times(scene.characters().require(id).walkSpeed())),
                        fields)
                .saying(Map.of("velocity", "at"));
    }

    static ActionKind<Jump> jump() {
        List<Field<Jump, ?>> fields = List.of(
                target("character", Target.CHARACTER),
                optional("speed", number(Unit.SPEED, Range.NOT_NEGATIVE), Jump::speed)
                        .absence("the character's jump speed")
                        .help("Upwards, relative to its ground."));
        return kind("jump", new Jump("", null), Visitor::jump, (scene, id) -> new Jump(id, null), fields)
                .saying(Map.of("speed", "at"));
    }

    static ActionKind<Resize> resize() {
        List<Field<Resize, ?>> fields = List.of(
                target("character", Target.CHARACTER),
                value("height", number(Unit.METRES, Range.POSITIVE), Resize::height)
                        .required()
                        .help("It does nothing where there is no room."));
        return kind(
                        "resize",
                        new Resize("", 1),
                        Visitor::resize,
                        (scene, id) ->
                                new Resize(id, scene.characters().require(id).crouchHeight()),
                        fields)
                .saying(Map.of("height", "to"));
    }

    static ActionKind<AddCharacter> add() {
        List<Field<AddCharacter, ?>> fields = List.of(
                target("character", Target.CHARACTER),
                optional("before", ValueType.name(Target.BODY), AddCharacter::before)
                        .absence("after all bodies")
                        .help(
                                "As the scene loads, the body that it is added before. The order of adding settles ties."));
        return kind(
                "add",
                new AddCharacter("", null),
                Visitor::addCharacter,
                (scene, id) -> new AddCharacter(id, null),
                fields);
    }

    static ActionKind<RemoveCharacter> remove() {
        return kind(
                "remove",
                new RemoveCharacter(""),
                Visitor::removeCharacter,
                (scene, id) -> new RemoveCharacter(id),
                List.of(target("character", Target.CHARACTER)));
    }

    static ActionKind<Advance> advance() {
        return kind(
                        "advance",
                        new Advance(""),
                        Visitor::advance,
                        (scene, id) -> new Advance(id),
                        List.of(target("character", Target.CHARACTER)))
                .refusing(
                        "character",
                        (advance, on) -> on.item() instanceof SceneCharacter character
                                && character.type() == SceneCharacter.Type.RIGID,
                        "%s is rigid, so only a step of the world moves it");
    }
}
