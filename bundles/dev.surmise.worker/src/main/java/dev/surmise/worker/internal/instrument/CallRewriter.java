package dev.surmise.worker.internal.instrument;

import dev.surmise.worker.internal.recording.Hooks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a class report calls on the {@link RecordedClass}. Each call that it makes goes through a {@link Bridge}, which
 * works for the JDK's classes too. The recorded class's own methods report as well: they show which calls an object
 * makes on itself, and which come from the JDK or by reflection.
 */
final class CallRewriter extends ClassVisitor {
    private final RecordedClass recorded;
    private final boolean startsTraces;
    private final List<Bridged> bridges = new ArrayList<>();
    private String className = "";
    private @Nullable String source;
    private boolean isInterface;
    private boolean mayHaveBridges;
    private boolean related;

    private record Bridged(Bridge bridge, int site) {}

    private CallRewriter(ClassVisitor next, RecordedClass recorded, boolean startsTraces) {
        super(Opcodes.ASM9, next);
        this.recorded = recorded;
        this.startsTraces = startsTraces;
    }

    /** @param startsTraces whether its calls also count on an instance that has had none so far */
    static byte[] rewrite(ClassReader reader, RecordedClass recorded, boolean startsTraces) {
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new CallRewriter(writer, recorded, startsTraces), ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String signature, String superName, String[] interfaces) {
        className = name;
        isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        mayHaveBridges = !isInterface || (version & 0xFFFF) >= Opcodes.V1_8;
        related = recorded.isRelatedTo(name);
        super.visit(version, access, name, signature, superName, interfaces);
    }

    @Override
    public void visitSource(@Nullable String file, @Nullable String debug) {
        source = file;
        super.visitSource(file, debug);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
        boolean onInstance = (access & Opcodes.ACC_STATIC) == 0;
        if (related && onInstance) {
            int site = Hierarchy.isMember(access) && recorded.counts(className, name)
                    ? Hooks.callee(
                            recorded.site(className, name, descriptor, Hooks.place(className, source, 0)), startsTraces)
                    : Hooks.QUIET;
            code = new Enclosure(code, name, descriptor, site);
        }
        return mayHaveBridges ? new Calls(code, onInstance) : code;
    }

    @Override
    public void visitEnd() {
        for (Bridged bridged : bridges) {
            Bridge bridge = bridged.bridge();
            MethodVisitor code = super.visitMethod(Bridge.ACCESS, bridge.name(), bridge.descriptor(), null, null);
            bridge.writeTo(new Enclosure(code, bridge.name(), bridge.descriptor(), bridged.site()));
        }
        super.visitEnd();
    }

    private final class Calls extends MethodVisitor {
        private final boolean onInstance;
        private int line;

        Calls(MethodVisitor next, boolean onInstance) {
            super(Opcodes.ASM9, next);
            this.onInstance = onInstance;
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            Call call = new Call(opcode, owner, name, descriptor, onInterface);
            if (counts(call)) {
                Bridge bridge = bridge(call, new Type[0], false);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, className, bridge.name(), bridge.descriptor(), isInterface);
            } else {
                call.writeTo(mv);
            }
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            Object[] changed = arguments.clone();
            // A serializable reference has another bootstrap method, and must keep its target.
            if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                    && bootstrap.getName().equals("metafactory")
                    && arguments[1] instanceof Handle target
                    && counts(Call.of(target))) {
                Type[] captured = Type.getArgumentTypes(descriptor);
                // With this::flush, an object has another thread call it.
                boolean onItself = onInstance
                        && captured.length > 0
                        && captured[0].getInternalName().equals(className);
                changed[1] = bridge(Call.of(target), captured, onItself).handle(className, isInterface);
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, changed);
        }

        private boolean counts(Call call) {
            return (call.opcode() == Opcodes.INVOKEVIRTUAL || call.opcode() == Opcodes.INVOKEINTERFACE)
                    && recorded.counts(call.owner(), call.name());
        }

        private Bridge bridge(Call call, Type[] captured, boolean onItself) {
            // A nested class, such as an iterator or a builder, is a part of its outer one.
            int site = onItself || className.startsWith(call.owner() + "$")
                    ? Hooks.QUIET
                    : Hooks.caller(
                            recorded.site(
                                    call.owner(), call.name(), call.descriptor(), Hooks.place(className, source, line)),
                            startsTraces);
            Bridge bridge = Bridge.of(call, captured, bridges.size());
            bridges.add(new Bridged(bridge, site));
            return bridge;
        }
    }
}
