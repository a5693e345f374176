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
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Users' classes on virtual time. Each is rewritten once, however often it is loaded. */
public final class UserClasses {
    private final URL[] classpath;
    private final URLClassLoader files;
    private final Rules rules;
    private final Map<String, ClassFile> rewritten = new HashMap<>();

    private record ClassFile(
            ByteBuffer bytes, URL origin, @Nullable Manifest manifest) {}

    public UserClasses(List<Path> entries) throws MalformedURLException {
        classpath = new URL[entries.size()];
        for (int i = 0; i < classpath.length; i++) {
            classpath[i] = entries.get(i).toUri().toURL();
        }
        files = new URLClassLoader(classpath, ClassLoader.getPlatformClassLoader());
        rules = new Rules(new Hierarchy(files));
    }

    /** A loader with fresh static state. Of Surmise and its libraries, it shows only the API and virtual time. */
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
            ByteBuffer bytes = ByteBuffer.wrap(Rewriter.rewrite(in.readAllBytes(), rules));
            if (connection instanceof JarURLConnection jar) {
                return new ClassFile(bytes, jar.getJarFileURL(), jar.getManifest());
            }
            URL folder = Stream.of(classpath)
                    .filter(entry -> url.getPath().startsWith(entry.getPath()))
                    .findFirst()
                    .orElse(url);
            return new ClassFile(bytes, folder, null);
        }
    }

    private final class Loader extends URLClassLoader {
        Loader() {
            super(Failures.USER_LOADER, classpath, ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            if (packageName.equals(Input.class.getPackageName()) || packageName.equals(Clocks.class.getPackageName())) {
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
