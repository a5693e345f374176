package dev.surmise.contracts.internal.faults;

import dev.surmise.contracts.Fault;
import dev.surmise.testgen.internal.runtime.Faults;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Plants the faults of one method. */
final class Planting extends MethodVisitor {
    private static final String RUNTIME = Type.getInternalName(Faults.class);
    private static final String OBJECT = "Ljava/lang/Object;";

    private final String owner;
    private final String method;
    private final Type result;
    private final List<Fault> faults;
    private final boolean framed;
    private int line;
    private int skipping = Faults.NONE;

    Planting(MethodVisitor next, String owner, String method, String descriptor, boolean framed, List<Fault> faults) {
        super(Opcodes.ASM9, next);
        this.owner = owner;
        this.method = method;
        this.framed = framed;
        this.faults = faults;
        result = Type.getReturnType(descriptor);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (result.getSort() == Type.VOID && !method.equals("<init>")) {
            Label body = new Label();
            skipping = faults.size();
            call("isOn", "(I)Z", "the method does nothing");
            super.visitJumpInsn(Opcodes.IFEQ, body);
            super.visitInsn(Opcodes.RETURN);
            super.visitLabel(body);
            if (framed) {
                super.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
            }
            // The body may start with a frame of its own.
            super.visitInsn(Opcodes.NOP);
        }
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        if (skipping != Faults.NONE) {
            faults.set(skipping, fault(faults.get(skipping).change()));
            skipping = Faults.NONE;
        }
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (opcode == Opcodes.GOTO || opcode == Opcodes.JSR) {
            super.visitJumpInsn(opcode, target);
            return;
        }
        if (opcode <= Opcodes.IFLE || opcode >= Opcodes.IFNULL) {
            super.visitInsn(opcode <= Opcodes.IFLE ? Opcodes.ICONST_0 : Opcodes.ACONST_NULL);
        }
        super.visitLdcInsn(
                opcode >= Opcodes.IFNULL
                        ? opcode - Opcodes.IFNULL
                        : (opcode - Opcodes.IFEQ) % (Opcodes.IF_ICMPEQ - Opcodes.IFEQ));
        call(
                "jump",
                opcode <= Opcodes.IF_ICMPLE ? "(IIII)Z" : "(" + OBJECT + OBJECT + "II)Z",
                "a condition is negated");
        faults.add(fault("a comparison has its boundary moved"));
        super.visitJumpInsn(Opcodes.IFNE, target);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.DRETURN && "ZIJFD".contains(result.getDescriptor())) {
            nudge(
                    result.getDescriptor().charAt(0),
                    result.getSort() == Type.BOOLEAN ? "the result is negated" : "the result is off by one");
        }
        super.visitInsn(opcode);
        if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
            nudge("IJFD".charAt((opcode - Opcodes.IADD) % 4), "a computation is off by one");
        } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
            nudge("IJ".charAt((opcode - Opcodes.ISHL) % 2), "a computation is off by one");
        }
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        super.visitIincInsn(variable, increment);
        super.visitVarInsn(Opcodes.ILOAD, variable);
        nudge('I', "an increment is off by one");
        super.visitVarInsn(Opcodes.ISTORE, variable);
    }

    @Override
    public void visitFieldInsn(int opcode, String holder, String name, String descriptor) {
        Type type = Type.getType(descriptor);
        boolean reference = type.getSort() >= Type.ARRAY;
        // A constructor cannot read its object yet, and a cast needs a type that is sure to be accessible.
        if (opcode == Opcodes.PUTFIELD
                && type.getSize() == 1
                && type.getSort() != Type.FLOAT
                && !method.equals("<init>")
                && (!reference || isNear(descriptor))) {
            super.visitInsn(Opcodes.DUP2);
            super.visitInsn(Opcodes.POP);
            super.visitFieldInsn(Opcodes.GETFIELD, holder, name, descriptor);
            call(
                    "assign",
                    reference ? "(" + OBJECT + OBJECT + "I)" + OBJECT : "(III)I",
                    "the assignment to " + name + " is lost");
            if (reference) {
                super.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            }
        }
        super.visitFieldInsn(opcode, holder, name, descriptor);
    }

    private boolean isNear(String descriptor) {
        String home = descriptor.replaceFirst("^\\[*L?", "").replaceFirst("[^/]*$", "");
        return home.isEmpty() || home.startsWith("java/") || home.equals(owner.replaceFirst("[^/]*$", ""));
    }

    private void nudge(char type, String change) {
        call("nudge", "(" + type + "I)" + type, change);
    }

    private void call(String name, String descriptor, String change) {
        super.visitLdcInsn(faults.size());
        faults.add(fault(change));
        super.visitMethodInsn(Opcodes.INVOKESTATIC, RUNTIME, name, descriptor, false);
    }

    private Fault fault(String change) {
        return new Fault(owner.replace('/', '.'), method, line, change);
    }
}
