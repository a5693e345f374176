package dev.surmise.testgen.internal.guard;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes the JDK's own methods call the {@link Gate}. Nothing is stopped until a {@link Policy} keeps it. */
public final class Agent implements ClassFileTransformer {
    private static final String GATE = "dev/surmise/testgen/internal/guard/Gate";
    private static final Set<String> GUARDED = ConcurrentHashMap.newKeySet();

    private final Map<String, List<Checkpoint>> checkpoints = Checkpoint.all();

    private Agent() {}

    /** Writes the jar that starts the agent, and returns the JVM's arguments for it. */
    public static List<String> arguments(Path folder) throws IOException {
        Path jar = folder.resolve("guard.jar");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", Agent.class.getName());
        manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream gate = Agent.class.getResourceAsStream("Gate.class")) {
            out.putNextEntry(new JarEntry(GATE + ".class"));
            gate.transferTo(out);
        }
        return List.of("-Xbootclasspath/a:" + jar, "-javaagent:" + jar);
    }

    public static void premain(@Nullable String options, Instrumentation jvm) throws UnmodifiableClassException {
        Agent agent = new Agent();
        // Initialised now, so that no guarded method is needed to load it.
        Gate.pass(0, "");
        jvm.addTransformer(agent, true);
        jvm.retransformClasses(Stream.of(jvm.getAllLoadedClasses())
                .filter(type -> agent.checkpoints.containsKey(type.getName().replace('.', '/')))
                .toArray(Class<?>[]::new));
    }

    /** False if this Java's class files cannot be read, which the JVM would pass over in silence. */
    public static boolean works() {
        return GUARDED.containsAll(List.of("java/lang/Runtime", "java/io/File"));
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> old,
            @Nullable ProtectionDomain domain,
            byte[] classFile) {
        List<Checkpoint> inClass = checkpoints.get(name);
        if (inClass == null) {
            return null;
        }
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(new Guarding(writer, inClass), 0);
        byte[] guarded = writer.toByteArray();
        GUARDED.add(reader.getClassName());
        return guarded;
    }

    private static final class Guarding extends ClassVisitor {
        private final List<Checkpoint> checkpoints;

        Guarding(ClassVisitor next, List<Checkpoint> checkpoints) {
            super(Opcodes.ASM9, next);
            this.checkpoints = checkpoints;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            return new MethodVisitor(Opcodes.ASM9, next) {
                @Override
                public void visitCode() {
                    super.visitCode();
                    for (Checkpoint checkpoint : checkpoints) {
                        if (name.concat(descriptor).startsWith(checkpoint.method())) {
                            pass(
                                    next,
                                    checkpoint,
                                    (access & Opcodes.ACC_STATIC) != 0,
                                    Type.getArgumentTypes(descriptor));
                        }
                    }
                }
            };
        }

        // It runs while the JDK's classes load, and so does without lambdas and string concatenation, which load more.
        private static void pass(MethodVisitor code, Checkpoint checkpoint, boolean isStatic, Type[] arguments) {
            StringBuilder descriptor = new StringBuilder("(");
            for (int operand : checkpoint.operands()) {
                int slot = isStatic || operand < 0 ? 0 : 1;
                for (int i = 0; i < operand; i++) {
                    slot += arguments[i].getSize();
                }
                Type type = operand < 0 ? Type.getType(Object.class) : arguments[operand];
                code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
                if (operand == Checkpoint.FILE) {
                    String path = checkpoint.owner().contains("Windows")
                            ? "Lsun/nio/fs/WindowsPath;"
                            : "Lsun/nio/fs/UnixPath;";
                    code.visitFieldInsn(Opcodes.GETFIELD, checkpoint.owner(), "file", path);
                }
                boolean asItIs = descriptor.length() > 1 || type.getSort() == Type.INT;
                descriptor.append(asItIs ? type.getDescriptor() : "Ljava/lang/Object;");
            }
            code.visitLdcInsn(checkpoint.deed().name());
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    GATE,
                    "pass",
                    descriptor.append("Ljava/lang/String;)V").toString(),
                    false);
        }
    }
}
