package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Range.NOT_NEGATIVE;
import static dev.plumbline.scene.field.Range.POSITIVE;
import static dev.plumbline.scene.field.Range.between;
import static dev.plumbline.scene.field.ValueType.DIRECTION;
import static dev.plumbline.scene.field.ValueType.FLAG;
import static dev.plumbline.scene.field.ValueType.choice;
import static dev.plumbline.scene.field.ValueType.number;

import dev.plumbline.scene.SceneCharacter;
import java.util.List;

/** The fields of a character. */
public final class CharacterFields {
    public static final Table<SceneCharacter> CHARACTER = new Table<>(
            SceneCharacter.class,
            SceneCharacter.of(""),
            List.of(
                    CommonFields.id(SceneCharacter::withId),
                    Field.of("type", choice(SceneCharacter.Type.class), SceneCharacter::type, SceneCharacter::withType)
                            .help("A mover collides and slides. Rigid is an upright dynamic body. "
                                    + "Axis is a box moved one axis at a time against static convex bodies."),
                    Field.of(
                                    "shape",
                                    choice(SceneCharacter.Form.class),
                                    SceneCharacter::shape,
                                    SceneCharacter::withShape)
                            .shownIf(character -> character.type() != SceneCharacter.Type.AXIS)
                            .help(
                                    Heading.SIZE,
                                    "A capsule slides more easily round corners. An axis character is always a box."),
                    CommonFields.position(SceneCharacter::position, SceneCharacter::withPosition)
                            .help("Its lowest point."),
                    CommonFields.rotation(SceneCharacter::rotation, SceneCharacter::withRotation),
                    Field.of(
                                    "radius",
                                    number(Unit.METRES, POSITIVE),
                                    SceneCharacter::radius,
                                    SceneCharacter::withRadius)
                            .help(Heading.SIZE, "Half of its width."),
                    Field.of(
                                    "height",
                                    number(Unit.METRES, POSITIVE),
                                    SceneCharacter::height,
                                    SceneCharacter::withHeight)
                            .help(Heading.SIZE, "Standing."),
                    Field.of(
                                    "stepHeight",
                                    number(Unit.METRES, NOT_NEGATIVE),
                                    SceneCharacter::stepHeight,
                                    SceneCharacter::withStepHeight)
                            .help(Heading.WALKING, "The highest step that it climbs."),
                    Field.of(
                                    "maxSlope",
                                    number(Unit.DEGREES, between(0, 90)),
                                    SceneCharacter::maxSlope,
                                    SceneCharacter::withMaxSlope)
                            .help(Heading.WALKING, "It slides down anything steeper."),
                    Field.of(
                                    "snapDistance",
                                    number(Unit.METRES, NOT_NEGATIVE),
                                    SceneCharacter::snapDistance,
                                    SceneCharacter::withSnapDistance)
                            .help(Heading.WALKING, "It keeps to ground that drops by no more than this."),
                    Field.of(
                                    "pushForce",
                                    number(Unit.NEWTONS, NOT_NEGATIVE),
                                    SceneCharacter::pushForce,
                                    SceneCharacter::withPushForce)
                            .help(Heading.COLLISION, "The most with which it pushes a dynamic body."),
                    Field.of("mass", number(Unit.KILOGRAMS, POSITIVE), SceneCharacter::mass, SceneCharacter::withMass)
                            .help(Heading.COLLISION, "What it weighs."),
                    Field.of(
                                    "jumpSpeed",
                                    number(Unit.SPEED, NOT_NEGATIVE),
                                    SceneCharacter::jumpSpeed,
                                    SceneCharacter::withJumpSpeed)
                            .help(Heading.WALKING, "Upwards, relative to its ground."),
                    Field.of("up", DIRECTION, SceneCharacter::up, SceneCharacter::withUp)
                            .help(Heading.WALKING, "Its up direction, of any length."),
                    Field.of(
                                    "walkSpeed",
                                    number(Unit.SPEED, NOT_NEGATIVE),
                                    SceneCharacter::walkSpeed,
                                    SceneCharacter::withWalkSpeed)
                            .help(
                                    Heading.WALKING,
                                    "For the editor's keys and the audit. Actions are not limited by it."),
                    Field.of(
                                    "crouchHeight",
                                    number(Unit.METRES, POSITIVE),
                                    SceneCharacter::crouchHeight,
                                    SceneCharacter::withCrouchHeight)
                            .help(Heading.SIZE, "For the editor's crouch key and the audit."),
                    Field.of("innerBody", FLAG, SceneCharacter::innerBody, SceneCharacter::withInnerBody)
                            .help(Heading.COLLISION, "Queries, sensors and dynamic bodies meet it."),
                    CommonFields.layer(SceneCharacter::layer, SceneCharacter::withLayer),
                    CommonFields.mask(Heading.COLLISION, SceneCharacter::mask, SceneCharacter::withMask),
                    CommonFields.properties(SceneCharacter::withProperties)));

    private CharacterFields() {}
}
