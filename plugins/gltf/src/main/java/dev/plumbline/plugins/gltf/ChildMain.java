package dev.plumbline.plugins.gltf;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The program that a {@link ChildProcess} runs, in a folder that holds its input and gets its output. */
final class ChildMain {
    static final String INPUT = "input";
    static final String OUTPUT = "output";
    static final String MESSAGE = "message";

    // Exit statuses that neither Java nor a signal gives. The first two come with a message.
    static final int REFUSED = 70;
    static final int NO_LIBRARY = 71;
    static final int NO_MEMORY = 72;

    private static final long WATCH_NANOS = 20_000_000;

    private ChildMain() {}

    /** The arguments are the job's class, and how many bytes of native memory it may take. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        watch(ChildMain::awaitParentsEnd);
        watch(() -> awaitGrowth(Long.parseLong(args[1])));
        int status = 0;
        try {
            NativeJob job = Class.forName(args[0])
                    .asSubclass(NativeJob.class)
                    .getDeclaredConstructor()
                    .newInstance();
            write(job.run(read(Path.of(INPUT))), Path.of(OUTPUT));
        } catch (IOException e) {
            status = explain(REFUSED, String.valueOf(e.getMessage()));
        } catch (LinkageError e) {
            status = explain(NO_LIBRARY, String.valueOf(e.getCause() == null ? e : e.getCause()));
        } catch (OutOfMemoryError e) {
            status = NO_MEMORY;
        }
        // An orderly exit would wait for the thread that reads standard input.
        Runtime.getRuntime().halt(status);
    }

    private static int explain(int status, String message) throws IOException {
        Files.writeString(Path.of(MESSAGE), message);
        return status;
    }

    private static void watch(Runnable forTrouble) {
        Thread thread = new Thread(forTrouble);
        thread.setDaemon(true);
        thread.start();
    }

    /** Standard input closes when the parent ends, even if it was killed. */
    private static void awaitParentsEnd() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // A broken pipe means the same.
        }
        Runtime.getRuntime().halt(1);
    }

    /** Java's own limit does not hold native code, which a damaged count can lead to take all of the machine's memory. */
    private static void awaitGrowth(long allowed) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long start = system.getCommittedVirtualMemorySize();
        while (system.getCommittedVirtualMemorySize() - start <= allowed) {
            LockSupport.parkNanos(WATCH_NANOS);
        }
        Runtime.getRuntime().halt(NO_MEMORY);
    }

    static void write(List<byte[]> blocks, Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeInt(blocks.size());
            for (byte[] block : blocks) {
                out.writeInt(block.length);
                out.write(block);
            }
        }
    }

    static List<byte[]> read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            List<byte[]> blocks = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                byte[] block = new byte[in.readInt()];
                in.readFully(block);
                blocks.add(block);
            }
            return blocks;
        }
    }
}
