package dev.plumbline.plugins.bullet;

import dev.plumbline.plugins.bullet.binding.WorldBuilder;
import java.util.ArrayList;
import java.util.List;

/** One joint of a loaded level. It is in the world while both of its bodies are, until it breaks. */
final class LevelJoint<B, J> {
    final JointPlan plan;
    final List<J> constraints = new ArrayList<>();
    final List<B> helpers = new ArrayList<>();
    private final List<LevelBody<B>> ends;
    private final WorldBuilder<B, J> builder;
    boolean broken;

    LevelJoint(JointPlan plan, List<LevelBody<B>> ends, WorldBuilder<B, J> builder) {
        this.plan = plan;
        this.ends = ends;
        this.builder = builder;
        ends.forEach(end -> end.joints.add(this));
    }

    /** Joins or parts its bodies, as they now need. */
    void update(double stepLength) {
        boolean wanted = !broken && ends.stream().allMatch(end -> end.present);
        if (wanted && constraints.isEmpty()) {
            join();
            setStep(stepLength);
            filter();
        } else if (!wanted && !constraints.isEmpty()) {
            constraints.forEach(builder::part);
            constraints.clear();
            helpers.forEach(builder::remove);
            filter();
        }
    }

    void setStep(double seconds) {
        for (int i = 0; i < constraints.size(); i++) {
            builder.setStep(constraints.get(i), plan.links.get(i).plan(), seconds);
        }
    }

    boolean canBreak() {
        return plan.joint.breakForce() != null || plan.joint.breakTorque() != null;
    }

    /** If the engine broke one of its constraints, the others go too. */
    void checkBroken(double stepLength) {
        if (constraints.stream().anyMatch(builder::isBroken)) {
            broken = true;
            update(stepLength);
        }
    }

    private void join() {
        List<B> all = new ArrayList<>();
        ends.forEach(end -> all.add(end.object()));
        for (int i = 0; i < plan.helpers.size(); i++) {
            if (helpers.size() == i) {
                helpers.add(builder.create(plan.helpers.get(i)));
            }
            builder.add(helpers.get(i), plan.helpers.get(i));
        }
        all.addAll(helpers);
        plan.links.forEach(
                link -> constraints.add(builder.join(all.get(link.from()), all.get(link.to()), link.plan())));
    }

    /** Two bodies pass through each other while any joint between them says so. */
    private void filter() {
        if (ends.size() == 2 && !plan.joint.collide()) {
            builder.ignore(
                    ends.get(0).object(),
                    ends.get(1).object(),
                    ends.get(0).joints.stream()
                            .anyMatch(other -> other.ends.containsAll(ends)
                                    && !other.constraints.isEmpty()
                                    && !other.plan.joint.collide()));
        }
    }
}
