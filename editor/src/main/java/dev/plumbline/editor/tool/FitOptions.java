package dev.plumbline.editor.tool;

import dev.plumbline.scene.fit.FitSettings;

/**
 * What the fit tool is set to.
 *
 * @param dynamic whether the bodies become dynamic too
 * @param keepsLooks whether a body's own meshes stay as art that rides on it
 */
public record FitOptions(Form form, Scope scope, FitSettings settings, boolean dynamic, boolean keepsLooks) {
    static final FitOptions USUAL =
            new FitOptions(Form.FEWEST_PARTS, Scope.EVERYTHING, FitSettings.DEFAULT, false, true);

    /** What is made. */
    public enum Form {
        FEWEST_PARTS,
        ONE_HULL,
        SIMPLER_MESH
    }

    /** What it is made from. With the last two, clicks in the viewport pick. */
    public enum Scope {
        EVERYTHING,
        LOOSE_PARTS,
        FACES
    }

    public FitOptions withForm(Form next) {
        return new FitOptions(next, scope, settings, dynamic && next != Form.SIMPLER_MESH, keepsLooks);
    }

    public FitOptions withScope(Scope next) {
        return new FitOptions(form, next, settings, dynamic, keepsLooks);
    }

    public FitOptions withSettings(FitSettings next) {
        return new FitOptions(form, scope, next, dynamic, keepsLooks);
    }

    public FitOptions withDynamic(boolean next) {
        return new FitOptions(form, scope, settings, next, keepsLooks);
    }

    public FitOptions withKeepsLooks(boolean next) {
        return new FitOptions(form, scope, settings, dynamic, next);
    }
}
