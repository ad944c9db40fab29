package dev.plumbline.debug.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.live.GameStatus.State;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Signature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Every socket here is one that the test has made, in a folder of its own. */
@Timeout(120)
@SuppressWarnings("try")
class LiveTest {
    private static final Duration LONG = Duration.ofMinutes(2);

    @TempDir
    Path temporary;

    private final Range game = new Range();
    private final List<AutoCloseable> toClose = new ArrayList<>();
    private GameFolder folder;
    private GamePort port;
    private Thread loop;
    private volatile long ticks;

    @BeforeEach
    void chooseFolder() {
        folder = new GameFolder(temporary.resolve("g"));
    }

    @AfterEach
    void closeAll() throws Exception {
        stopPlaying();
        for (AutoCloseable open : toClose) {
            open.close();
        }
    }

    private void open(Duration patience) throws IOException {
        port = new GamePort(game.world, "range", List.of(), folder, patience);
        toClose.add(port);
    }

    private void play() {
        loop = new Thread(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                game.tick();
                ticks = game.world.tick();
                LockSupport.parkNanos(3_000_000);
            }
        });
        loop.start();
    }

    private void stopPlaying() throws InterruptedException {
        if (loop != null) {
            loop.interrupt();
            loop.join();
        }
    }

    private ListedGame listed() throws IOException {
        assertThat(folder.games()).hasSize(1);
        return folder.games().get(0);
    }

    private AttachedGame attach(String... breakpoints) throws IOException {
        AttachedGame attached = AttachedGame.attach(
                listed(), Stream.of(breakpoints).map(Condition::parse).toList());
        toClose.add(attached);
        return attached;
    }

    /** A window that does only what the test makes it do. */
    private Wire connect() throws IOException {
        Wire wire = new Wire(SocketChannel.open(UnixDomainSocketAddress.of(listed().socket())));
        toClose.add(wire);
        return wire;
    }

    private Wire greet(Command first) throws IOException {
        Wire wire = connect();
        wire.out.write(Wire.SIGNATURE.bytes());
        first.write(wire.out);
        await(port::isAttached);
        return wire;
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(2_000_000);
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
        }
    }

    private static void await(AttachedGame attached, State state) {
        await(() -> {
            GameStatus status = attached.status();
            return status.state() == state && attached.isAnswer(status);
        });
    }

    private void awaitProgress() {
        long from = ticks;
        await(() -> ticks > from + 5);
    }

    private static int lastTick(AttachedGame attached) throws IOException {
        try (Recording run = Recording.open(attached.file())) {
            return run.lastTick();
        }
    }

    /** Copies what a game sends to a file, until it says that it is paused. */
    private Path readUntilPaused(Wire wire) throws IOException {
        Path file = temporary.resolve("slow.plrec");
        try (OutputStream out = Files.newOutputStream(file)) {
            Wire.SIGNATURE.require(wire.in, "the game");
            out.write(wire.in.readNBytes(Signature.LENGTH));
            for (GameStatus status = null; status == null || status.state() != State.PAUSED; ) {
                Block block = Block.load(wire.in);
                status = GameStatus.in(block);
                if (status == null) {
                    block.writeTo(out);
                }
            }
        }
        return file;
    }

    @Test
    void nothingListensUnlessTheGameOptsInAndNothingIsRecordedUntilAWindowComes() throws IOException {
        game.play(2);
        assertThat(folder.games()).isEmpty();
        open(LONG);
        game.play(2);
        assertThat(listed().name()).isEqualTo("range");
        assertThat(Tap.of(game.world).watcher()).isNull();
        assertThatThrownBy(() -> open(LONG)).hasMessage("the world has a debug port already");
        port.close();
        assertThat(folder.games()).isEmpty();
        assertThatThrownBy(() -> new GamePort(game.world, "../up", List.of(), folder, LONG))
                .hasMessageContaining("name must be 1 to 24");
    }

    @Test
    void aWindowAttachesAtAnyTickBesideARecorderAndPausesStepsAndResumes() throws Exception {
        open(LONG);
        Path file = temporary.resolve("beside.plrec");
        Recorder recorder = Recorder.start(game.world, file);
        game.play(20);
        play();
        AttachedGame attached = attach();
        attached.pause();
        await(attached, State.PAUSED);
        int paused = lastTick(attached);
        assertThat(game.world.tick()).isEqualTo(paused);
        attached.step(1);
        attached.step(2);
        await(attached, State.PAUSED);
        assertThat(lastTick(attached)).isEqualTo(paused + 3).isEqualTo(game.world.tick());
        attached.resume();
        awaitProgress();
        attached.detach();
        await(() -> !port.isAttached());
        awaitProgress();
        stopPlaying();
        recorder.close();
        assertThat(Tap.of(game.world).watcher()).isNull();
        assertThat(Tap.of(game.world).tracesCharacters()).isFalse();

        Range alone = new Range();
        alone.play((int) game.world.tick());
        assertThat(game.world.hash()).isEqualTo(alone.world.hash());
        try (Recording live = Recording.open(attached.file());
                Recording whole = Recording.open(file)) {
            assertThat(live.firstTick()).isGreaterThan(20);
            for (int tick = live.firstTick(); tick <= live.lastTick(); tick++) {
                assertThat(live.frameAt(tick).hash())
                        .isEqualTo(whole.frameAt(tick).hash());
                assertThat(live.frameAt(tick).queries())
                        .isEqualTo(whole.frameAt(tick).queries());
                assertThat(live.frameAt(tick).values())
                        .isEqualTo(whole.frameAt(tick).values());
            }
        }
    }

    @Test
    void aBreakpointOnAQueryStopsTheGameAtItsVeryTickAndOnlyWhereItBeginsToHold() throws Exception {
        open(LONG);
        CompletableFuture<Void> started = CompletableFuture.runAsync(() -> {
            await(port::isAttached);
            play();
        });
        AttachedGame attached = attach("blocked(beam, ball)", "tick == 90");
        started.join();
        await(attached, State.PAUSED);
        assertThat(attached.status().reason()).isEqualTo("blocked(beam, ball)");
        // The ball's underside falls the 4.5 m to the beam in 0.96 s.
        assertThat(game.beamHitAt).isBetween(57L, 59L).isEqualTo(game.world.tick());
        try (Recording run = Recording.open(attached.file())) {
            assertThat(run.firstTick()).isZero();
            assertThat(run.lastTick()).isEqualTo(game.beamHitAt);
            assertThat(run.frameAt(run.lastTick()).queries().get("beam").block().body())
                    .isEqualTo("ball");
        }
        attached.resume();
        await(attached, State.PAUSED);
        assertThat(attached.status().reason()).isEqualTo("tick == 90");
        assertThat(game.world.tick()).isEqualTo(90);
        try (Recording run = Recording.open(attached.file())) {
            Timeline again = new Timeline(run.extractScene(0));
            assertThat(again.frameAt(90).bodies()).isEqualTo(run.frameAt(90).bodies());
        }
    }

    @Test
    void aWindowThatReadsNothingNeverStallsTheGameAndThenGetsAGapAndThePresentTick() throws Exception {
        for (int i = 0; i < 20; i++) {
            game.world.add(BodyDef.of(Shape.sphere(0.1)).type(BodyType.DYNAMIC).position(30 + i, 0, 0));
        }
        open(LONG);
        Path file = temporary.resolve("whole.plrec");
        Recorder recorder = Recorder.start(game.world, file);
        Wire slow = greet(new Command(Command.Kind.BREAKPOINTS, 0, List.of("tick == 1800")));
        assertThat(port.awaitWindow(LONG)).isTrue();
        game.play(1800);
        play();
        try (Recording run = Recording.open(readUntilPaused(slow))) {
            assertThat(run.lastTick()).isEqualTo(1800);
            stopPlaying();
            recorder.close();
            assertThat(run.gaps().stream().mapToInt(TickGap::ticks).sum()).isGreaterThan(100);
            try (Recording whole = Recording.open(file)) {
                for (int tick = 0; tick <= run.lastTick(); tick = run.tickFrom(tick + 7)) {
                    assertThat(run.frameAt(tick).bodies())
                            .isEqualTo(whole.frameAt(tick).bodies());
                    assertThat(run.frameAt(tick).addedBodies())
                            .isEqualTo(whole.frameAt(tick).addedBodies());
                }
            }
        }
    }

    @Test
    void aWindowThatIsClosedLeavesThePausedGameRunningAndAnotherCanAttach() throws IOException {
        open(LONG);
        play();
        AttachedGame first = attach();
        assertThatThrownBy(this::attach).hasMessageEndingWith("another window is attached to it");
        first.pause();
        await(first, State.PAUSED);
        first.close();
        awaitProgress();
        assertThat(first.file()).doesNotExist();
        assertThat(attach().status().state()).isEqualTo(State.RUNNING);
    }

    @Test
    void aWindowThatFreezesLosesItsHoldAndItsPlace() throws IOException {
        open(Duration.ofSeconds(1));
        Wire frozen = greet(Command.of(Command.Kind.PAUSE));
        play();
        readUntilPaused(frozen);
        awaitProgress();
        assertThat(lastTick(attach())).isPositive();
    }

    @Test
    void aWindowThatIsKilledLeavesThePausedGameRunning() throws Exception {
        open(LONG);
        play();
        Process window = Processes.start("window", temporary.resolve("g"));
        try {
            assertThat(window.inputReader().readLine()).isEqualTo("paused");
            assertThat(port.isAttached()).isTrue();
        } finally {
            window.destroyForcibly().waitFor();
        }
        awaitProgress();
        attach().close();
        try (Stream<Path> left = Files.list(temporary.resolve("g"))) {
            assertThat(left).containsExactly(listed().socket());
        }
    }

    @Test
    void aGameThatIsKilledIsGoneWithItsTicksKeptAndIsNoLongerListed() throws Exception {
        Process process = Processes.start("game", temporary.resolve("g"));
        AttachedGame attached;
        try {
            assertThat(process.inputReader().readLine()).isEqualTo("listening");
            assertThat(listed().process()).isEqualTo(process.pid());
            attached = attach("tick == 7");
            await(attached, State.PAUSED);
        } finally {
            process.destroyForcibly().waitFor();
        }
        await(attached, State.GONE);
        assertThat(attached.status().reason()).contains("killed");
        assertThat(lastTick(attached)).isEqualTo(7);
        assertThat(folder.games()).isEmpty();
    }

    @Test
    void anotherThreadCanCloseThePortOfAPausedGame() throws Exception {
        open(LONG);
        play();
        AttachedGame attached = attach();
        attached.pause();
        await(attached, State.PAUSED);
        long paused = game.world.tick();
        port.close();
        await(attached, State.GONE);
        awaitProgress();
        stopPlaying();
        assertThat(lastTick(attached)).isGreaterThanOrEqualTo((int) paused);
        assertThat(Tap.of(game.world).watcher()).isNull();
        assertThat(Tap.of(game.world).gate()).isNull();
    }

    @Test
    void aGameThatClosesItsPortSendsItsLastTick() throws Exception {
        open(LONG);
        play();
        AttachedGame attached = attach();
        stopPlaying();
        game.play(1);
        port.close();
        await(attached, State.GONE);
        assertThat(attached.status().reason()).isEqualTo("it has ended");
        assertThat(lastTick(attached)).isEqualTo(game.world.tick());
    }

    private static byte[] bytes(Command command) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        command.write(out);
        return out.toByteArray();
    }

    private static List<byte[]> garbage() throws IOException {
        byte[] noise = new byte[200];
        new Random(5).nextBytes(noise);
        return List.of(
                noise,
                "GET / HTTP/1.1\r\nHost: game\r\n\r\n".getBytes(),
                Block.of(new BytesOut().whole(99).whole(0).whole(0).toArray()),
                Block.of(new byte[0]),
                Block.of(new byte[200_000]),
                bytes(new Command(Command.Kind.STEP, Integer.MAX_VALUE, List.of())),
                bytes(new Command(Command.Kind.BREAKPOINTS, 0, List.of("System.exit(1)"))),
                bytes(new Command(Command.Kind.BREAKPOINTS, 0, List.of("(".repeat(1000)))),
                bytes(new Command(Command.Kind.BREAKPOINTS, 0, List.of("tick > 1" + " ".repeat(1000)))),
                bytes(new Command(Command.Kind.BREAKPOINTS, 0, Collections.nCopies(33, "tick > 1"))));
    }

    private static void awaitEnd(Wire wire) {
        try {
            wire.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException reset) {
            // The game closed with some of the garbage unread, which is an end too.
        }
    }

    @Test
    void garbageFromAPausingWindowEndsThatConnectionAndTheGameGoesOn() throws IOException {
        open(LONG);
        play();
        for (byte[] garbage : garbage()) {
            Wire wire = greet(Command.of(Command.Kind.PAUSE));
            readUntilPaused(wire);
            wire.out.write(garbage);
            wire.out.flush();
            awaitEnd(wire);
            awaitProgress();
        }
    }

    @Test
    void garbageAndSilenceFromStrangersDoNotDisturbTheWindow() throws IOException {
        open(LONG);
        play();
        List<Wire> silent = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            silent.add(connect());
        }
        AttachedGame attached = attach();
        attached.pause();
        await(attached, State.PAUSED);
        for (byte[] garbage : garbage()) {
            Wire wire = connect();
            wire.out.write(garbage);
            wire.out.flush();
            awaitEnd(wire);
        }
        awaitEnd(silent.get(0));
        int paused = lastTick(attached);
        attached.step(1);
        await(attached, State.PAUSED);
        assertThat(game.world.tick()).isEqualTo(paused + 1);
    }

    @Test
    void garbageFromAGameIsRefusedInWords() throws IOException {
        try (ServerSocketChannel fake = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            fake.bind(UnixDomainSocketAddress.of(folder.newFile("range", ".sock")));
            Wire.startDaemon("fake", () -> {
                try (SocketChannel window = fake.accept()) {
                    window.write(ByteBuffer.wrap(Wire.SIGNATURE.bytes()));
                    window.write(ByteBuffer.wrap(garbage().get(0)));
                    awaitEnd(new Wire(window));
                } catch (IOException ended) {
                    // The window has hung up.
                }
            });
            assertThatThrownBy(this::attach).hasMessageContaining("it sent something that cannot be read");
        }
        assertThatThrownBy(this::attach).hasMessageEndingWith("it is no longer listening");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has access lists, and no modes")
    void onlyTheUserCanOpenTheFolderAndAnyOtherFolderIsRefused() throws IOException {
        open(LONG);
        Path path = temporary.resolve("g");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rwx------");
        GameFolder link = new GameFolder(Files.createSymbolicLink(temporary.resolve("link"), path));
        assertThatThrownBy(link::games).hasMessageContaining("it is a file or a link");
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx--x---"));
        assertThatThrownBy(folder::games).hasMessageContaining("other users can open it");
        assertThatThrownBy(() -> new GamePort(new Range().world, "other", List.of(), folder, LONG))
                .hasMessageContaining("other users can open it");
    }
}
