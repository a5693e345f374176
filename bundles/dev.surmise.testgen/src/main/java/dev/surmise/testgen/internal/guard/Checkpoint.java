package dev.surmise.testgen.internal.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A method of the JDK through which all ways to a deed lead, be it by a library, reflection or a method reference.
 *
 * @param method its name and the start of its descriptor
 * @param operands the arguments to show, from 0. {@link #SELF} is the receiver, and {@link #FILE} the file of a view.
 */
record Checkpoint(String owner, String method, Deed deed, List<Integer> operands) {
    static final int SELF = -1;
    static final int FILE = -2;
    private static final String NIO = "sun/nio/fs/";
    private static final String ADDRESS = "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;";

    /** By the internal names of their classes. Some exist only on one operating system. */
    static Map<String, List<Checkpoint>> all() {
        Table table = new Table();
        table.files();
        table.paths();
        table.network();
        table.add("java/lang/Runtime", "exit( halt(", Deed.EXIT, 0);
        // Windows and macOS keep these outside any file that the others would see.
        table.add(
                "java/util/prefs/AbstractPreferences",
                "put(Ljava/lang/String;Ljava/lang/String; remove( removeNode(",
                Deed.PREFER,
                SELF);
        table.add("java/lang/ProcessImpl", "start(", Deed.START, 0);
        table.add("java/lang/ProcessHandleImpl", "destroyProcess(", Deed.KILL, SELF);
        table.add("java/lang/Thread", "start(", Deed.THREAD, SELF);
        table.add("java/lang/VirtualThread", "start(Ljdk/internal/vm/ThreadContainer;", Deed.THREAD, SELF);
        table.add("java/util/concurrent/ThreadPoolExecutor", "addWorker(", Deed.POOL, SELF);
        return table.rows;
    }

    private static final class Table {
        final Map<String, List<Checkpoint>> rows = new HashMap<>();

        void files() {
            String file = "java/io/File";
            add("java/io/FileOutputStream", "open(", Deed.WRITE, 0);
            add("java/io/RandomAccessFile", "open(", Deed.WRITE, 0, 1);
            add(
                    file,
                    "createNewFile( setLastModified( setReadOnly( setWritable( setReadable( setExecutable(",
                    Deed.WRITE,
                    SELF);
            add(file, "delete( deleteOnExit(", Deed.DELETE, SELF);
            add(file, "mkdir(", Deed.PREPARE, SELF);
            add(file, "createTempFile(Ljava/lang/String;Ljava/lang/String;Ljava/io/File;", Deed.PREPARE, 2);
            add(file, "renameTo(", Deed.MOVE, SELF);
            add(file, "renameTo(", Deed.MOVE, 0);
        }

        void paths() {
            for (String system : List.of("Unix", "Windows")) {
                String provider = NIO + system + "FileSystemProvider";
                add(provider, "newByteChannel( newFileChannel( newAsynchronousFileChannel(", Deed.WRITE, 0, 1);
                add(provider, "implDelete(", Deed.DELETE, 0);
                add(provider, "createDirectory(", Deed.PREPARE, 0);
                add(provider, "copy(", Deed.WRITE, 1);
                add(provider, "move( createLink( createSymbolicLink(", Deed.MOVE, 0);
                add(provider, "move( createLink( createSymbolicLink(", Deed.MOVE, 1);
                add(NIO + system + "FileAttributeViews$Basic", "setTimes(", Deed.WRITE, FILE);
                add(
                        NIO + system + "UserDefinedFileAttributeView",
                        "write(Ljava/lang/String; delete(",
                        Deed.WRITE,
                        FILE);
            }
            add(NIO + "UnixFileAttributeViews$Posix", "setMode( setOwners(", Deed.WRITE, FILE);
            add(NIO + "BsdFileAttributeViews$Basic", "setTimes(", Deed.WRITE, FILE);
            add(NIO + "BsdFileAttributeViews$Posix", "setTimes(", Deed.WRITE, FILE);
            add(NIO + "BsdFileAttributeViews$Unix", "setTimes(", Deed.WRITE, FILE);
            add(NIO + "LinuxDosFileAttributeView", "updateDosAttribute(", Deed.WRITE, FILE);
            add(NIO + "WindowsFileAttributeViews$Dos", "updateAttributes(", Deed.WRITE, FILE);
            add(NIO + "WindowsAclFileAttributeView", "setOwner( setAcl(", Deed.WRITE, FILE);
            String stream = NIO + "UnixSecureDirectoryStream";
            add(stream, "newByteChannel(Ljava/nio/file/Path;", Deed.WRITE, 0, 1);
            add(stream, "deleteFile( deleteDirectory(", Deed.DELETE, 0);
            add(stream, "move(", Deed.MOVE, 0);
            add(stream, "move(", Deed.MOVE, 2);
        }

        void network() {
            add("sun/nio/ch/Net", "connect" + ADDRESS, Deed.CONNECT, 2);
            add("sun/nio/ch/Net", "bind" + ADDRESS, Deed.LISTEN, 2);
            add("sun/nio/ch/UnixDomainSockets", "connect(", Deed.CONNECT, 1);
            add("sun/nio/ch/UnixDomainSockets", "bind(", Deed.LISTEN, 1);
            add("java/net/InetAddress", "getAddressesFromNameService( getHostFromNameService(", Deed.LOOK_UP, 0);
            add("java/net/InetAddress", "isReachable(", Deed.CONNECT, SELF);
            // These would connect on another thread, perhaps when the test is over.
            add("jdk/internal/net/http/HttpClientImpl", "send( sendAsync(", Deed.REQUEST, 0);
        }

        void add(String owner, String methods, Deed deed, Integer... operands) {
            for (String method : methods.split(" ", -1)) {
                rows.computeIfAbsent(owner, unused -> new ArrayList<>())
                        .add(new Checkpoint(owner, method, deed, List.of(operands)));
            }
        }
    }
}
