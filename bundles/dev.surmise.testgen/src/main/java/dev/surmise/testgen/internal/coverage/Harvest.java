package dev.surmise.testgen.internal.coverage;

import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Collects the constants that a method mentions. */
final class Harvest extends MethodVisitor {
    private final Goals goals;

    Harvest(MethodVisitor next, Goals goals) {
        super(Opcodes.ASM9, next);
        this.goals = goals;
    }

    @Override
    public void visitLdcInsn(Object value) {
        if (value instanceof String text) {
            goals.mention(text);
        } else if (value instanceof Number number) {
            goals.mention(number);
        }
        super.visitLdcInsn(value);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode != Opcodes.NEWARRAY) {
            goals.mention(operand);
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        IntStream.of(keys).forEach(goals::mention);
        super.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    @Override
    public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... targets) {
        IntStream.rangeClosed(least, most)
                .filter(key -> !targets[key - least].equals(otherwise))
                .forEach(goals::mention);
        super.visitTableSwitchInsn(least, most, otherwise, targets);
    }
}
