package dev.plumbline.debug.live;

import dev.plumbline.scene.io.FileErrors;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder that holds the sockets of a user's games, and the ticks that windows have received from them. Only its
 * owner can open it, which is what keeps other users out. A file's name says whose it is, so a listing disturbs no game.
 */
public final class GameFolder {
    /** The system property that names another folder. The game and the window must agree on it. */
    public static final String PROPERTY = "plumbline.live.folder";

    /** A socket's whole path may have only about 100 bytes. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9 ._-]{0,23}");

    private static final Pattern FILE = Pattern.compile("(\\d{1,18})-\\d+-(" + NAME + ")\\.(sock|plrec)");
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");
    private static final AtomicInteger FILES_NAMED = new AtomicInteger();

    private final Path path;

    public GameFolder(Path path) {
        this.path = path.toAbsolutePath();
    }

    public static GameFolder ofThisUser() {
        String chosen = System.getProperty(PROPERTY, "");
        String user = System.getProperty("user.name", "").replaceAll("[^A-Za-z0-9._-]", "_");
        return new GameFolder(
                chosen.isEmpty()
                        ? Path.of(System.getProperty("java.io.tmpdir"), "plumbline-" + user)
                        : Path.of(chosen));
    }

    /** The games that are running, by name and then by process. */
    public List<ListedGame> games() throws IOException {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        requirePrivate();
        List<ListedGame> games = new ArrayList<>();
        for (Path file : files()) {
            Matcher name = FILE.matcher(file.getFileName().toString());
            if (name.matches() && name.group(3).equals("sock") && isRunning(name)) {
                games.add(new ListedGame(name.group(2), Long.parseLong(name.group(1)), file));
            }
        }
        games.sort(Comparator.comparing(ListedGame::name).thenComparingLong(ListedGame::process));
        return games;
    }

    public static void requireName(String game) {
        if (!NAME.matcher(game).matches()) {
            throw new IllegalArgumentException("name must be 1 to 24 ASCII letters, digits, spaces, dots, hyphens or"
                    + " underscores, with a letter or digit first, but is \"" + game + "\"");
        }
    }

    /** A path for a new file of this process. It also makes the folder, and clears away what killed processes left. */
    Path newFile(String game, String extension) throws IOException {
        requireName(game);
        make();
        requirePrivate();
        for (Path file : files()) {
            Matcher name = FILE.matcher(file.getFileName().toString());
            if (name.matches() && !isRunning(name)) {
                Files.deleteIfExists(file);
            }
        }
        Path file = path.resolve(
                ProcessHandle.current().pid() + "-" + FILES_NAMED.incrementAndGet() + "-" + game + extension);
        // An earlier process had this one's number.
        Files.deleteIfExists(file);
        return file;
    }

    private static boolean isRunning(Matcher name) {
        return ProcessHandle.of(Long.parseLong(name.group(1))).isPresent();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.toList();
        }
    }

    private boolean isPosix() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private void make() throws IOException {
        try {
            if (isPosix()) {
                Files.createDirectory(path, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
            } else {
                Files.createDirectory(path);
                acl().setAcl(List.of(AclEntry.newBuilder()
                        .setType(AclEntryType.ALLOW)
                        .setPrincipal(thisUser())
                        .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                        .setFlags(AclEntryFlag.FILE_INHERIT)
                        .build()));
            }
        } catch (FileAlreadyExistsException madeBefore) {
            // Whoever made it, it is checked next.
        } catch (IOException e) {
            throw FileErrors.unwritable(path, e);
        }
    }

    /** In a shared temporary folder, another user may have made one of this name first. */
    private void requirePrivate() throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            throw refusal("it is a file or a link, and not a folder");
        }
        UserPrincipal user = thisUser();
        if (!Files.getOwner(path).equals(user)) {
            throw refusal("it belongs to " + Files.getOwner(path).getName());
        }
        boolean ownerOnly = isPosix()
                ? OWNER_ONLY.containsAll(Files.getPosixFilePermissions(path))
                : acl().getAcl().stream()
                        .allMatch(entry -> entry.type() != AclEntryType.ALLOW
                                || entry.principal().equals(user));
        if (!ownerOnly) {
            throw refusal("other users can open it");
        }
    }

    private AclFileAttributeView acl() throws IOException {
        AclFileAttributeView view = Files.getFileAttributeView(path, AclFileAttributeView.class);
        if (view == null) {
            throw refusal("its file system cannot keep other users out");
        }
        return view;
    }

    /** The owner of a new file, since a user need not have a name to look up. */
    private static UserPrincipal thisUser() throws IOException {
        Path probe = Files.createTempFile("plumbline", ".owner");
        try {
            return Files.getOwner(probe);
        } finally {
            Files.delete(probe);
        }
    }

    private IOException refusal(String cause) {
        return new IOException(path + ": it cannot hold the sockets of games, because " + cause
                + "; remove it, or name a new folder with -D" + PROPERTY);
    }
}
