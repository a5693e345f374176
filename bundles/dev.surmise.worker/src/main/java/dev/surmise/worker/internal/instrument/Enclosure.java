package dev.surmise.worker.internal.instrument;

import dev.surmise.worker.internal.recording.Hooks;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells the {@link Hooks} when a method starts, and how it ends. The receiver is its first local variable. */
final class Enclosure extends MethodVisitor {
    private static final String THROWABLE = "java/lang/Throwable";
    private static final Call ENTER = Call.ofStatic(Hooks.class, "enter", "(Ljava/lang/Object;I)V");
    private static final Call RETURNED = Call.ofStatic(Hooks.class, "returned", "()V");
    private static final Call ANSWERED = Call.ofStatic(Hooks.class, "answered", "(Z)V");
    private static final Call THREW = Call.ofStatic(Hooks.class, "threw", "(Ljava/lang/Throwable;)V");

    private final int site;
    private final boolean constructor;
    private final boolean answers;
    private final Label start = new Label();
    private int entries;
    private int unconstructed;

    Enclosure(MethodVisitor next, String name, String descriptor, int site) {
        super(Opcodes.ASM9, next);
        this.site = site;
        constructor = name.equals("<init>");
        answers = descriptor.endsWith(")Z");
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (!constructor) {
            enter();
        }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW) {
            unconstructed++;
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
        if (constructor && name.equals("<init>") && unconstructed-- == 0) {
            // Only after super(...) may the object be passed on.
            unconstructed = 0;
            enter();
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.IRETURN && answers) {
            super.visitInsn(Opcodes.DUP);
            ANSWERED.writeTo(mv);
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            RETURNED.writeTo(mv);
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        // Groovy chooses among several calls of super(...), and no handler may span those.
        if (entries == 1) {
            // It comes last, so the method's own handlers go first. It uses no variable, so its frame fits any code.
            Label handler = new Label();
            super.visitTryCatchBlock(start, handler, handler, null);
            super.visitLabel(handler);
            super.visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {THROWABLE});
            super.visitInsn(Opcodes.DUP);
            THREW.writeTo(mv);
            super.visitInsn(Opcodes.ATHROW);
        }
        super.visitMaxs(maxStack + 2, maxLocals);
    }

    private void enter() {
        super.visitVarInsn(Opcodes.ALOAD, 0);
        super.visitLdcInsn(site);
        ENTER.writeTo(mv);
        if (entries++ == 0) {
            super.visitLabel(start);
        }
    }
}
