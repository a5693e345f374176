package dev.surmise.worker.internal.instrument;

import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A call instruction. Names and descriptor are in the JVM's form. */
record Call(int opcode, String owner, String name, String descriptor, boolean onInterface) {
    /** The call that a method reference stands for. */
    static Call of(Handle target) {
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        return new Call(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    }

    boolean isStatic() {
        return opcode == Opcodes.INVOKESTATIC;
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    /** The part of the descriptor between its brackets. */
    String parameters() {
        return descriptor.substring(1, descriptor.indexOf(')'));
    }

    Call withParameters(String parameters) {
        return new Call(
                opcode, owner, name, '(' + parameters + descriptor.substring(descriptor.indexOf(')')), onInterface);
    }

    Call withOwner(String other) {
        return new Call(opcode, other, name, descriptor, onInterface);
    }

    static Call ofStatic(Class<?> owner, String name, String descriptor) {
        return new Call(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
    }

    void writeTo(MethodVisitor code) {
        code.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }
}
