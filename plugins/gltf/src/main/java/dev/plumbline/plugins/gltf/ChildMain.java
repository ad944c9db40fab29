package dev.plumbline.plugins.gltf;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** The program that a {@link ChildJvm} runs, in a folder that holds its input and gets its output. */
final class ChildMain {
    static final String INPUT = "input";
    static final String OUTPUT = "output";
    static final String MESSAGE = "message";
    static final String DONE = "plumbline: done";

    // Exit statuses that neither Java nor a signal gives. The first two come with a message.
    static final int REFUSED = 70;
    static final int NO_LIBRARY = 71;
    static final int NO_MEMORY = 72;

    private static final long WATCH_NANOS = 20_000_000;

    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /** The size, in bytes, at which this process ends itself. */
    private static volatile long largest = Long.MAX_VALUE;

    private ChildMain() {}

    /** Each line of standard input has a job's class, and the bytes of native memory that it may take. A failure ends it all. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException, InterruptedException {
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        watch(() -> readUntilParentsEnd(requests));
        watch(ChildMain::awaitGrowth);
        while (true) {
            String[] words = requests.take().split(" ", -1);
            largest = SYSTEM.getCommittedVirtualMemorySize() + Long.parseLong(words[1]);
            int status = run(words[0]);
            if (status != 0) {
                // An orderly exit would wait for the thread that reads standard input.
                Runtime.getRuntime().halt(status);
            }
            System.out.println(DONE);
        }
    }

    private static int run(String name) throws IOException, ReflectiveOperationException {
        try {
            NativeJob job = Class.forName(name)
                    .asSubclass(NativeJob.class)
                    .getDeclaredConstructor()
                    .newInstance();
            write(job.run(read(Path.of(INPUT))), Path.of(OUTPUT));
            return 0;
        } catch (IOException e) {
            return explain(REFUSED, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return explain(REFUSED, "what it holds does not fit together (" + e + ")");
        } catch (LinkageError e) {
            return explain(NO_LIBRARY, String.valueOf(e.getCause() == null ? e : e.getCause()));
        } catch (OutOfMemoryError e) {
            return NO_MEMORY;
        }
    }

    private static int explain(int status, String message) throws IOException {
        Files.write(Path.of(MESSAGE), message.getBytes(StandardCharsets.UTF_8));
        return status;
    }

    private static void watch(Runnable forTrouble) {
        Thread thread = new Thread(forTrouble);
        thread.setDaemon(true);
        thread.start();
    }

    /** Standard input closes when the parent ends, even if it was killed. */
    private static void readUntilParentsEnd(BlockingQueue<String> requests) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                requests.add(line);
            }
        } catch (IOException closed) {
            // A broken pipe means the same.
        }
        Runtime.getRuntime().halt(1);
    }

    /** Java's own limit does not hold native code, which a damaged count can lead to take all of the machine's memory. */
    private static void awaitGrowth() {
        while (SYSTEM.getCommittedVirtualMemorySize() <= largest) {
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
