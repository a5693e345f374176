package dev.surmise.testgen.internal.coverage;

import dev.surmise.testgen.internal.model.Enums;
import dev.surmise.testgen.internal.runtime.Meter;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Meters every class, and probes the class under test with its nested ones. */
public final class Instrumenter {
    private Instrumenter() {}

    /** A class that is too large for it stays as it is. */
    public static byte[] metered(byte[] classFile) {
        try {
            return rewrite(classFile, Optional.empty(), Set.of());
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return classFile;
        }
    }

    /** Adds the class's goals. A method that has no room for probes stays as it is, and has none. */
    public static byte[] probed(byte[] classFile, Goals goals) {
        Set<String> tooLarge = new HashSet<>();
        for (int known = goals.size(); ; goals.truncate(known)) {
            try {
                return rewrite(classFile, Optional.of(goals), tooLarge);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    throw e;
                }
            }
        }
    }

    private static byte[] rewrite(byte[] classFile, Optional<Goals> goals, Set<String> untouched) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        String owner = reader.getClassName().replace('/', '.');
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    private final Set<String> variables = new HashSet<>();

                    @Override
                    public FieldVisitor visitField(
                            int access, String name, String descriptor, String signature, Object value) {
                        if ((access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC) {
                            variables.add(reader.getClassName() + "." + name);
                        }
                        return super.visitField(access, name, descriptor, signature, value);
                    }

                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        MethodVisitor plain = super.visitMethod(access, name, descriptor, signature, thrown);
                        if (untouched.contains(name + descriptor)) {
                            return plain;
                        }
                        boolean initializer = name.equals("<clinit>");
                        MethodVisitor next =
                                new Watching(initializer ? new Unmetered(plain) : new Metering(plain), name, variables);
                        if (goals.isEmpty()) {
                            return next;
                        }
                        boolean implicit = (reader.getAccess() & Opcodes.ACC_ENUM) != 0
                                && Enums.isImplicit(name, descriptor, reader.getClassName());
                        boolean written =
                                !implicit && ((access & Opcodes.ACC_SYNTHETIC) == 0 || name.startsWith("lambda$"));
                        return new Harvest(
                                written && !initializer
                                        ? new Probing(next, goals.get(), owner, name, descriptor)
                                        : next,
                                goals.get());
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** An aborted initialiser would leave its class unusable, and it runs only once, so it gets steps of its own. */
    private static final class Unmetered extends MethodVisitor {
        Unmetered(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            probe("initializing");
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.RETURN) {
                probe("initialized");
            }
            super.visitInsn(opcode);
        }

        private void probe(String method) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Meter.class), method, "()V", false);
        }
    }
}
