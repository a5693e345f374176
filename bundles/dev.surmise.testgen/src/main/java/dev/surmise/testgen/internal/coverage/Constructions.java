package dev.surmise.testgen.internal.coverage;

import java.util.ArrayDeque;
import java.util.Deque;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Knows whether a constructor's call leaves the new object on the stack. It does not for a super constructor, nor where
 * Eclipse's compiler has seen that the object is not used.
 */
abstract class Constructions extends MethodVisitor {
    /** For each object that is yet to be constructed, whether it has been duplicated. */
    private final Deque<Boolean> open = new ArrayDeque<>();

    private boolean afterNew;
    private boolean leftObject;

    Constructions(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** Whether the call that was passed on last was a constructor's, with its object now on top. */
    final boolean leftObject() {
        return leftObject;
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        afterNew = opcode == Opcodes.NEW;
        if (afterNew) {
            open.push(false);
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitInsn(int opcode) {
        if (afterNew && opcode == Opcodes.DUP) {
            open.pop();
            open.push(true);
        }
        afterNew = false;
        super.visitInsn(opcode);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        afterNew = false;
        leftObject = name.equals("<init>") && !open.isEmpty() && open.pop();
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        afterNew = false;
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        afterNew = false;
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitLdcInsn(Object value) {
        afterNew = false;
        super.visitLdcInsn(value);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        afterNew = false;
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }
}
