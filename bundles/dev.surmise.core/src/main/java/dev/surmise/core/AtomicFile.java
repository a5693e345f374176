package dev.surmise.core;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;

/** Replaces a file's content in one step, so that a crash or a full disk leaves the old content whole. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /** Writes UTF-8, and refuses text that it cannot encode. */
    public static void write(Path file, String text) throws IOException {
        ByteBuffer encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text));
        byte[] content = new byte[encoded.remaining()];
        encoded.get(content);
        write(file, content);
    }

    /** A symbolic link stays, and the file behind it keeps its permissions. */
    public static void write(Path file, byte[] content) throws IOException {
        Path target = writableTarget(file);
        Path temporary = createBeside(target);
        try {
            copyAccess(target, temporary);
            Files.write(temporary, content);
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Fails as {@link #write} would, so that a long job can be refused before it starts. */
    public static void checkWritable(Path file) throws IOException {
        Files.delete(createBeside(writableTarget(file)));
    }

    private static Path writableTarget(Path file) throws IOException {
        // Not toRealPath, because the last link may name a file that is yet to be made.
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "Its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "It is not a regular file");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        return target;
    }

    /** Not createTempFile, whose files only their owner may read. */
    private static Path createBeside(Path target) throws IOException {
        try {
            return Files.createFile(target.resolveSibling(".surmise-" + UUID.randomUUID() + ".tmp"));
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(target.toString(), null, "Its folder does not exist");
        }
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null || !Files.exists(from)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        view.setPermissions(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away. Anyone else becomes its owner, as with an editor's save.
        }
    }
}
