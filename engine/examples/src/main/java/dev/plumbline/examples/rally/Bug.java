package dev.plumbline.examples.rally;

/** The mistakes that can be switched on in a {@link RaceDay}, for the debugging guide to find. */
public enum Bug {
    /** The courier's gun goes on ignoring the parcel after he has thrown it. */
    SHOT,
    /** The door shuts when anyone leaves the doorway, though another is still in it. */
    DOOR,
    /** The listener of a one-way shelf rejects a landing that is too fast. */
    LANDING,
    /** The bullet has no ccd, so it steps over its target. */
    BULLET,
    /** A rollback does not give back the nitro that a wrong guess burnt. */
    DESYNC
}
