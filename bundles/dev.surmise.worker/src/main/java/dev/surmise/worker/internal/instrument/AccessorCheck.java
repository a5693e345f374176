package dev.surmise.worker.internal.instrument;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells a listener if a method reads a field, and neither writes, calls nor throws anything. */
final class AccessorCheck extends MethodVisitor {
    private final Runnable listener;
    private boolean reads;
    private boolean acts;

    AccessorCheck(Runnable listener) {
        super(Opcodes.ASM9);
        this.listener = listener;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        reads = true;
        acts |= opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
    }

    @Override
    public void visitInsn(int opcode) {
        acts |= opcode == Opcodes.ATHROW || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
        acts = true;
    }

    @Override
    public void visitEnd() {
        if (reads && !acts) {
            listener.run();
        }
    }
}
