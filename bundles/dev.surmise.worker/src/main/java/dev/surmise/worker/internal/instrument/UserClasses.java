package dev.surmise.worker.internal.instrument;

import dev.surmise.api.Input;
import dev.surmise.worker.SystemFailure.Kind;
import dev.surmise.worker.internal.virtual.Clocks;
import dev.surmise.worker.internal.virtual.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Users' classes, on virtual time or with their calls recorded. Each is rewritten once, however often it is loaded. */
public final class UserClasses {
    private final URL[] classpath;
    private final URLClassLoader files;
    private final Rewriting rewriting;
    private final String runtimePackage;
    private final Map<String, ClassFile> rewritten = new HashMap<>();

    private record ClassFile(
            ByteBuffer bytes, URL origin, @Nullable Manifest manifest) {}

    /** Changes a class file, which comes from the given entry of the class path. */
    public interface Rewriting {
        byte[] apply(byte[] classFile, URL entry);
    }

    /** The classes on virtual time. */
    public UserClasses(List<Path> entries) throws MalformedURLException {
        this(entries, Clocks.class, hierarchy -> {
            Rules rules = new Rules(hierarchy);
            return (classFile, entry) -> Rewriter.rewrite(classFile, rules);
        });
    }

    /** The classes after a rewriting that needs no other class's file. */
    public UserClasses(List<Path> entries, Class<?> runtime, Rewriting rewriting) throws MalformedURLException {
        this(entries, runtime, (Hierarchy unused) -> rewriting);
    }

    /** @param runtime a class of the package that the rewritten code calls */
    UserClasses(List<Path> entries, Class<?> runtime, Function<Hierarchy, Rewriting> rewriting)
            throws MalformedURLException {
        classpath = new URL[entries.size()];
        for (int i = 0; i < classpath.length; i++) {
            classpath[i] = entries.get(i).toUri().toURL();
        }
        files = new URLClassLoader(classpath, ClassLoader.getPlatformClassLoader());
        this.rewriting = rewriting.apply(new Hierarchy(files));
        runtimePackage = runtime.getPackageName();
    }

    /** A loader with fresh static state. Of Surmise and its libraries, it shows only the API and what rewritten code calls. */
    public URLClassLoader newLoader() {
        return new Loader();
    }

    private synchronized ClassFile classFile(String name) throws ClassNotFoundException {
        ClassFile file = rewritten.get(name);
        if (file == null) {
            String resource = name.replace('.', '/') + ".class";
            URL url = files.findResource(resource);
            if (url == null) {
                throw new ClassNotFoundException(name);
            }
            try {
                file = read(url);
            } catch (IOException | RuntimeException e) {
                throw Failures.report(Kind.ERROR, "needs the class " + name + ", which cannot be read: " + e + ".");
            }
            rewritten.put(name, file);
        }
        return file;
    }

    private ClassFile read(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        try (InputStream in = connection.getInputStream()) {
            if (connection instanceof JarURLConnection jar) {
                return rewrite(in, jar.getJarFileURL(), jar.getManifest());
            }
            URL folder = Stream.of(classpath)
                    .filter(entry -> url.getPath().startsWith(entry.getPath()))
                    .findFirst()
                    .orElse(url);
            return rewrite(in, folder, null);
        }
    }

    private ClassFile rewrite(InputStream in, URL entry, @Nullable Manifest manifest) throws IOException {
        return new ClassFile(ByteBuffer.wrap(rewriting.apply(in.readAllBytes(), entry)), entry, manifest);
    }

    private final class Loader extends URLClassLoader {
        Loader() {
            super(Failures.USER_LOADER, classpath, ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            if (packageName.equals(Input.class.getPackageName()) || packageName.equals(runtimePackage)) {
                return UserClasses.class.getClassLoader().loadClass(name);
            }
            ClassFile file = classFile(name);
            if (file.manifest() != null && getDefinedPackage(packageName) == null) {
                definePackage(packageName, file.manifest(), null);
            }
            return defineClass(name, file.bytes().duplicate(), new CodeSource(file.origin(), (CodeSigner[]) null));
        }
    }
}
