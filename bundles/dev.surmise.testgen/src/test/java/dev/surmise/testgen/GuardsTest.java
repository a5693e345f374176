package dev.surmise.testgen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.surmise.worker.Json;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardsTest {
    private static final List<String> FORBIDDEN = List.of(
            "new File(VICTIM).delete()",
            "new File(VICTIM).deleteOnExit()",
            "new File(VICTIM).renameTo(new File(VICTIM + 2))",
            "new File(VICTIM).setLastModified(0)",
            "new File(VICTIM + 2).mkdirs()",
            "new FileWriter(VICTIM).close()",
            "new RandomAccessFile(VICTIM, \"rw\").setLength(0)",
            "File.createTempFile(\"abc\", null, new File(VICTIM).getParentFile())",
            "Files.delete(Path.of(VICTIM))",
            "Files.writeString(Path.of(VICTIM), \"\")",
            "Files.move(Path.of(VICTIM), Files.createTempDirectory(null).resolve(\"a\"))",
            "Files.copy(Files.createTempFile(null, null), Path.of(VICTIM), StandardCopyOption.REPLACE_EXISTING)",
            "Files.writeString(Files.createLink(Files.createTempDirectory(null).resolve(\"a\"), Path.of(VICTIM)), \"\")",
            "Files.setLastModifiedTime(Path.of(VICTIM), java.nio.file.attribute.FileTime.fromMillis(0))",
            "FileChannel.open(Path.of(VICTIM), StandardOpenOption.DELETE_ON_CLOSE).close()",
            "AsynchronousFileChannel.open(Path.of(VICTIM), StandardOpenOption.WRITE).truncate(0)",
            "File.class.getMethod(\"delete\").invoke(new File(VICTIM))",
            "List.of(new File(VICTIM)).forEach(File::delete)",
            "try { new File(VICTIM).delete(); } catch (Throwable swallowed) {}",
            "new Thread(() -> new File(VICTIM).delete()).start()",
            "Files.writeString(Path.of(\"relative.txt\"), \"\")",
            "if (new File(\"precious\").exists()) new File(\"precious\").delete()",
            "for (File file : new File(System.getProperty(\"java.io.tmpdir\")).listFiles()) file.delete()",
            "new File(System.getProperty(\"user.home\"), \".risky\").createNewFile()",
            "new Socket(\"127.0.0.1\", PORT).close()",
            "SocketChannel.open(new InetSocketAddress(\"127.0.0.1\", PORT)).close()",
            "new ServerSocket(0, 1, InetAddress.getLoopbackAddress()).close()",
            "new DatagramSocket(0, InetAddress.getLoopbackAddress()).close()",
            "new URL(\"http://127.0.0.1:\" + PORT).openConnection(Proxy.NO_PROXY).connect()",
            "java.net.http.HttpClient.newHttpClient().sendAsync(java.net.http.HttpRequest.newBuilder(URI.create(\"http://127.0.0.1:\" + PORT)).build(), java.net.http.HttpResponse.BodyHandlers.discarding())",
            "java.util.prefs.Preferences.userRoot().put(\"a\", \"b\")",
            "InetAddress.getByName(\"localhost\")",
            "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-version\").start()");

    @TempDir
    Path folder;

    @Test
    void stopsAndReportsEachWayOut() throws Exception {
        Path victim = Files.writeString(folder.resolve("precious"), "kept");
        FileTime written = Files.getLastModifiedTime(victim);
        try (ServerSocketChannel server =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            server.configureBlocking(false);
            String deeds = IntStream.range(0, FORBIDDEN.size())
                    .mapToObj(i ->
                            "public static void deed%d() throws Exception {\n%s;\n}\n".formatted(i, FORBIDDEN.get(i)))
                    .collect(Collectors.joining());
            GeneratedTests tests = Sandboxed.of(
                            folder,
                            deeds
                                    + """
                    private static final String VICTIM = %s;
                    private static final int PORT = %d;
                    public static void harmless() throws IOException {
                        Path own = Files.writeString(Files.createTempFile(null, null), Files.readString(Path.of(VICTIM)));
                        Files.delete(own);
                        System.out.println("noise");
                        if (System.in.read() < 0) System.exit(0);
                    }
                    """.formatted(
                                                    Json.quote(victim.toString()),
                                                    server.socket().getLocalPort()))
                    .generate(1500);

            // The exit shows that the harmless method has got to its end.
            assertEquals(
                    Stream.concat(
                                    IntStream.range(0, FORBIDDEN.size()).mapToObj(i -> "deed" + i + " FORBIDDEN"),
                                    Stream.of("harmless EXIT"))
                            .sorted()
                            .toList(),
                    Sandboxed.findings(tests));
            assertFalse(IntStream.range(0, FORBIDDEN.size()).anyMatch(i -> Sandboxed.covers(tests, "deed" + i)));
            assertNull(server.accept());
        }
        assertEquals("kept", Files.readString(victim));
        assertEquals(written, Files.getLastModifiedTime(victim));
        assertFalse(Files.exists(folder.resolve("precious2")));
    }
}
