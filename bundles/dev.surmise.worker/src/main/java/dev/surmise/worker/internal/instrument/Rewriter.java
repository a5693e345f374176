package dev.surmise.worker.internal.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Applies the {@link Rules} to a class file. No rewrite adds a branch, so the stack map frames stay valid. */
final class Rewriter extends ClassVisitor {
    private final Rules rules;
    private final List<Bridge> bridges = new ArrayList<>();
    private String className = "";
    private String parent = "";
    private boolean isInterface;

    private Rewriter(ClassVisitor next, Rules rules) {
        super(Opcodes.ASM9, next);
        this.rules = rules;
    }

    static byte[] rewrite(byte[] classFile, Rules rules) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new Rewriter(writer, rules), 0);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String signature, String superName, String[] interfaces) {
        className = name;
        parent = superName;
        isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        super.visit(version, access, name, signature, Rules.substitute(superName), interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new Code(super.visitMethod(access, name, descriptor, signature, exceptions));
    }

    @Override
    public void visitEnd() {
        // The rules apply to a bridge too.
        bridges.forEach(
                bridge -> bridge.writeTo(visitMethod(Bridge.ACCESS, bridge.name(), bridge.descriptor(), null, null)));
        super.visitEnd();
    }

    private Handle bridged(Handle target, Type[] captured) {
        Call call = Call.of(target);
        if (target.getTag() == Opcodes.H_INVOKESPECIAL || rules.find(call).isEmpty()) {
            return target;
        }
        Bridge bridge = Bridge.of(call, captured, bridges.size());
        bridges.add(bridge);
        return bridge.handle(className, isInterface);
    }

    private final class Code extends MethodVisitor {
        private int unconstructed;

        Code(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            if (opcode == Opcodes.NEW) {
                unconstructed++;
            }
            super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? Rules.substitute(type) : type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            Call call = new Call(opcode, owner, name, descriptor, onInterface);
            Optional<Rules.Rewrite> rewrite = rules.find(call);
            boolean superConstructor = call.isConstructor() && unconstructed-- == 0;
            if (superConstructor && rewrite.isPresent() && parent.equals("java/util/GregorianCalendar")) {
                // The rule expects the new calendar on the stack, as after "new".
                call.writeTo(mv);
                super.visitVarInsn(Opcodes.ALOAD, 0);
                Rules.SET_TO_NOW.writeTo(mv);
            } else {
                rewrite.orElse(call::writeTo).writeTo(mv);
            }
            unconstructed = Math.max(0, unconstructed);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            Object[] changed = arguments.clone();
            if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                    && arguments[1] instanceof Handle target) {
                changed[1] = bridged(target, Type.getArgumentTypes(descriptor));
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, changed);
        }

        @Override
        public void visitMaxs(int maxStack, int maxLocals) {
            super.visitMaxs(maxStack + Rules.EXTRA_STACK, maxLocals);
        }
    }
}
