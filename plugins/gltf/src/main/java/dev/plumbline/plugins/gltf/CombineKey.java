package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Combine;
import dev.plumbline.scene.Body;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A physics material's rule for friction or for restitution. A scene with no rules is written with the usual word on every
 * material, as the nearest to what Plumbline does, and such a file reads back with no rules. Where the usual word is
 * meant, the material's extras say so.
 */
enum CombineKey {
    FRICTION("frictionCombine", Combine.AVERAGE),
    RESTITUTION("restitutionCombine", Combine.MAX);

    final String key;
    final Combine usual;

    CombineKey(String key, Combine usual) {
        this.key = key;
        this.usual = usual;
    }

    @Nullable
    Combine of(Body body) {
        return this == FRICTION ? body.frictionCombine() : body.restitutionCombine();
    }

    static String word(Combine rule) {
        return switch (rule) {
            case AVERAGE -> "average";
            case MIN -> "minimum";
            case MAX -> "maximum";
            case MULTIPLY -> "multiply";
        };
    }

    static @Nullable Combine rule(String word) {
        return Arrays.stream(Combine.values())
                .filter(rule -> word(rule).equals(word))
                .findFirst()
                .orElse(null);
    }
}
