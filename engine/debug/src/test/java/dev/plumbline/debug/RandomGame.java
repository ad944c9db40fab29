package dev.plumbline.debug;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterListener;
import dev.plumbline.core.CharacterState;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.ContactFilter;
import dev.plumbline.core.Group;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game that calls any public method of a world, a character or a group, with made-up arguments. It finds them by
 * reflection, so a new one is played without a word here, unless it takes a new type.
 */
final class RandomGame {
    /** Each of these ends a game's past or moves its time on, which a test does itself. */
    private static final Set<String> LEFT_OUT =
            Set.of("step", "restore(Snapshot)", "load(byte[])", "setThreads", "queryBatch", "traceCharacters");

    private static final List<String> NAMES =
            List.of("", "crate", "crate", "crate #2", "room", "shot", "default", "a/b", "shape-1");

    static final List<Method> METHODS = Stream.of(World.class, CharacterBody.class, Group.class)
            .flatMap(type -> Arrays.stream(type.getMethods()))
            .filter(method -> method.getDeclaringClass() != Object.class && !Modifier.isStatic(method.getModifiers()))
            .filter(method -> !LEFT_OUT.contains(method.getName()) && !LEFT_OUT.contains(signature(method)))
            .sorted(Comparator.comparing(Method::toString))
            .toList();

    /** Those that a game calls for what they do. */
    private static final List<Method> VERBS = METHODS.stream()
            .filter(method -> method.getReturnType() == void.class
                    || method.getName().matches("add.*|move|resize|query|nearest|any"))
            .toList();

    final World world;
    private final Random random;
    private final List<String> groups = new ArrayList<>();
    private final Map<BodyId, CharacterState> saved = new HashMap<>();
    private boolean callbacks;

    RandomGame(long seed) {
        random = new Random(seed);
        random.nextDouble();
        world = new World(random.nextBoolean() ? 60 : 47.5);
    }

    /** Lets it set contact filters and listeners, which accept everything. */
    RandomGame withCallbacks() {
        callbacks = true;
        return this;
    }

    /** Goes on from where another game stands. */
    void resume(RandomGame other) {
        world.restore(other.world.snapshot());
        groups.addAll(other.groups);
    }

    static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    /** A floor, and some of everything on it. */
    void populate() {
        world.add(BodyDef.of(Shape.box(40, 1, 40)).name("floor").position(0, -0.5, 0));
        for (int i = 0; i < 16; i++) {
            Class<?> def = i % 4 == 3 ? JointDef.class : i % 5 == 1 ? CharacterDef.class : BodyDef.class;
            call(VERBS.stream()
                    .filter(method -> List.of(method.getParameterTypes()).equals(List.of(def)))
                    .findFirst()
                    .orElseThrow());
        }
    }

    void play(int calls) {
        for (int i = 0; i < calls; i++) {
            call(
                    random.nextInt(8) == 0
                            ? any(VERBS.stream()
                                    .filter(method -> method.getName().matches("add|query|nearest"))
                                    .toList())
                            : any(VERBS));
        }
    }

    /** Says whether the world took the call. */
    boolean call(Method method) {
        try {
            Class<?> owner = method.getDeclaringClass();
            List<CharacterBody> characters = world.characters();
            if ((owner == CharacterBody.class && characters.isEmpty()) || (owner == Group.class && groups.isEmpty())) {
                return false;
            }
            Object on = owner == CharacterBody.class
                    ? any(characters)
                    : owner == Group.class ? world.group(any(groups)) : world;
            Object[] arguments = Arrays.stream(method.getParameterTypes())
                    .map(type -> argument(type, method, on))
                    .toArray();
            if (method.invoke(on, arguments) instanceof Group group && !groups.contains(group.name())) {
                groups.add(group.name());
            }
            return true;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException
                    || e.getCause() instanceof IllegalStateException
                    || String.valueOf(e.getCause().getMessage()).endsWith("must not be null")) {
                return false;
            }
            throw new AssertionError(signature(method), e.getCause());
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private Object argument(Class<?> type, Method method, Object on) {
        boolean none = random.nextInt(6) == 0;
        if (type.isEnum()) {
            return none ? null : any(List.of(type.getEnumConstants()));
        }
        return switch (type.getSimpleName()) {
            case "boolean" -> random.nextInt(3) > 0;
            case "int" -> layer();
            case "long" -> mask();
            case "double" -> number(method.getName());
            case "double[]" -> new double[80];
            case "String" -> none ? null : any(List.of("room", "hall", "crate"));
            case "Object" -> "the game's own";
            case "Vec3" -> none ? null : method.getName().matches("move|place") ? place() : vector(4);
            case "Quat" -> rotation();
            case "Shape" -> shape(2);
            case "BodyId" -> none ? null : body();
            case "JointId" -> world.joints().isEmpty() ? null : any(world.joints());
            case "BodyPath" -> none ? null : path();
            case "BodyDef" -> bodyDef();
            case "JointDef" -> jointDef();
            case "CharacterDef" -> characterDef();
            case "CharacterState" -> earlierState((CharacterBody) on);
            case "ContactFilter" -> callbacks ? (ContactFilter) contact -> true : null;
            case "CharacterListener" -> callbacks ? (CharacterListener) contact -> true : null;
            case "Query" -> query();
            case "Hits" -> new Hits();
            default ->
                throw new AssertionError(
                        "RandomGame cannot make the " + type.getSimpleName() + " of " + signature(method));
        };
    }

    private double number(String method) {
        return switch (method) {
            case "setMotor", "setLimits", "setTwist" -> random.nextInt(4) == 0 ? 0 : 100 * random.nextDouble() - 20;
            case "setBreakForce", "setBreakTorque" ->
                random.nextInt(3) == 0 ? Double.POSITIVE_INFINITY : 3000 * random.nextDouble();
            case "setDensity", "setMass", "applyForce" -> 1 + 300 * random.nextDouble();
            case "setSleepSpeed" -> 0.3 * random.nextDouble();
            default -> 0.05 + 2 * random.nextDouble();
        };
    }

    private CharacterState earlierState(CharacterBody character) {
        return Objects.requireNonNullElse(saved.put(character.body(), character.save()), character.save());
    }

    /** The floor is spared, so that there is something to stand on. */
    private BodyId body() {
        List<BodyId> all = world.bodies();
        return all.size() < 2 ? null : any(all.subList(1, all.size()));
    }

    private int layer() {
        return any(List.of(0, 0, 0, 0, 1, 1, 2, 5, 9, 40, 63));
    }

    private long mask() {
        return switch (random.nextInt(4)) {
            case 0 -> ~(1L << any(List.of(1, 2, 5, 9)));
            case 1 -> random.nextLong() | 1;
            default -> -1L;
        };
    }

    private Vec3 vector(double size) {
        Vec3 vector =
                new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5).times(size);
        return random.nextInt(5) == 0 ? vector.with(random.nextInt(3), -0.0) : vector;
    }

    private Vec3 place() {
        return vector(3).plus(Vec3.Y.times(1.6));
    }

    private Quat rotation() {
        return switch (random.nextInt(4)) {
            case 0 -> Quat.IDENTITY;
            case 1 -> Quat.aboutAxis(Vec3.Y, -90 * random.nextInt(4));
            case 2 -> new Quat(random.nextDouble(), random.nextDouble(), -random.nextDouble(), 2);
            default -> Quat.aboutAxis(vector(1), 360 * random.nextDouble());
        };
    }

    private double length() {
        return 0.2 + 0.6 * random.nextDouble();
    }

    private Shape shape(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 8)) {
            case 0 -> Shape.box(length(), length(), length());
            case 1 -> Shape.sphere(length() / 2);
            case 2 -> Shape.capsule(length() / 4, 0.4 + length());
            case 3 -> Shape.cylinder(length() / 2, length());
            case 4 ->
                Shape.hull(
                        Vec3.flatten(Stream.generate(() -> vector(1)).limit(14).toList()));
            case 5 ->
                Shape.mesh(new double[] {-1, 0, -1, -1, length(), 1, 1, 0, 1, 1, 0, -1}, new int[] {0, 1, 2, 0, 2, 3});
            default ->
                Shape.compound(Stream.generate(() -> new Shape.Child(shape(depth - 1), vector(0.6), rotation()))
                        .limit(2)
                        .toList());
        };
    }

    private BodyPath path() {
        boolean turns = random.nextBoolean();
        double start = random.nextInt(3) == 0 ? length() : 0;
        return BodyPath.through(IntStream.range(0, 3)
                        .mapToObj(i -> new BodyPath.Key(
                                start + 0.4 * i, place(), turns && random.nextBoolean() ? rotation() : null))
                        .toList())
                .withMode(any(List.of(BodyPath.Mode.values())))
                .withSmoothing(random.nextBoolean())
                .withMoves(any(List.of(MoveKind.values())));
    }

    private BodyDef bodyDef() {
        Shape shape = shape(2);
        BodyType type = shape.hasMesh() || random.nextInt(3) == 0
                ? any(List.of(BodyType.STATIC, BodyType.KINEMATIC, BodyType.KINEMATIC))
                : BodyType.DYNAMIC;
        BodyDef def = BodyDef.of(shape)
                .name(any(NAMES))
                .type(type)
                .position(place())
                .rotation(rotation())
                .layer(layer())
                .mask(mask())
                .friction(length())
                .restitution(length() / 2)
                .sensor(random.nextInt(6) == 0)
                .ccd(random.nextInt(4) == 0)
                .lockRotation(random.nextInt(8) == 0)
                .group(groups.isEmpty() || random.nextInt(3) > 0 ? null : any(groups));
        return switch (random.nextInt(7)) {
            case 0 -> def.mass(30 * length()).centreOfMass(vector(0.2));
            case 1 -> def.density(900 * length());
            case 2 -> def.velocity(vector(6)).angularVelocity(vector(6));
            case 3 -> def.path(path());
            case 4 -> def.spin(vector(3));
            default -> def;
        };
    }

    private JointDef jointDef() {
        BodyId a = body();
        BodyId b = body();
        if (a == null) {
            return null;
        }
        JointType type = any(List.of(JointType.values()));
        JointDef def = JointDef.of(type, a).name(any(NAMES)).collide(random.nextBoolean());
        if (!a.equals(b) && random.nextInt(4) > 0) {
            def.to(b);
        }
        if (random.nextBoolean()) {
            def.anchor(world.position(a).plus(vector(1))).axis(vector(3));
        }
        if (type != JointType.FIXED && random.nextBoolean()) {
            def.limits(type == JointType.HINGE ? -50 * length() : 0, 70 * length())
                    .motor(3 * length(), 200 * length());
        }
        return random.nextInt(3) == 0 ? def.spring(5 * length(), length()) : def;
    }

    private CharacterDef characterDef() {
        CharacterDef def = CharacterDef.of(any(List.of(CharacterType.values())))
                .name(any(NAMES))
                .capsule(length() / 2, 1 + length())
                .position(random.nextBoolean() ? place() : vector(5).with(1, 0))
                .rotation(rotation())
                .layer(layer())
                .mask(mask())
                .maxSlope(80 * length());
        return random.nextInt(5) == 0 ? def.up(Vec3.Y.plus(vector(0.5))) : def;
    }

    private Query query() {
        int type = random.nextInt(3);
        Query query = type == 0
                ? Query.ray()
                : type == 1 ? Query.sweep(shape(0)) : Query.overlap(shape(0)).measureDepth(random.nextBoolean());
        query.name(any(List.of("shot", "shot", "crate")))
                .from(place())
                .rotation(rotation())
                .mask(mask())
                .touchLayers(~mask())
                .sensors(any(List.of(Response.values())));
        if (random.nextBoolean()) {
            query.layer(layer());
        }
        BodyId ignored = body();
        if (ignored != null) {
            query.ignore(ignored);
        }
        return type == 2 ? query : query.along(vector(2), 10 * length());
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
