package dev.plumbline.core;

/** Why a mover made a cast. */
public enum CastPurpose {
    MOVE,
    STEP_UP,
    STEP_FORWARD,
    STEP_DOWN,
    SNAP,
    PUSH_OUT
}
