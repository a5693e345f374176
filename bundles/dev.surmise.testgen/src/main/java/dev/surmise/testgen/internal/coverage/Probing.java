package dev.surmise.testgen.internal.coverage;

import dev.surmise.testgen.internal.runtime.Branches;
import dev.surmise.testgen.internal.runtime.Probes;
import dev.surmise.testgen.internal.runtime.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts a probe at each goal of a method. It adds no jump and no variable, so the class file's frames stay right. */
final class Probing extends MethodVisitor implements Opcodes {
    private static final String TWO_OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;";
    /** The types of arithmetic and return opcodes, in the order that these have. */
    private static final List<Type> TYPES = List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE);

    private final Goals goals;
    private final String owner;
    private final String name;
    private final String descriptor;
    private final Map<Integer, Integer> lineGoals = new HashMap<>();
    private int line;
    private boolean lineStarts;
    private Before before = Before.OTHER;

    /** What the last instruction was, where that matters to a jump. */
    private enum Before {
        OTHER,
        COMPARISON,
        /** Whether assertions are on, which a test cannot change. */
        ASSERTION_FLAG
    }

    Probing(MethodVisitor next, Goals goals, String owner, String name, String descriptor) {
        super(ASM9, next);
        this.goals = goals;
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        call(Probes.class, "hit", "(I)V", goal(Goal.Kind.METHOD));
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        lineStarts = true;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        Before last = instruction();
        if (opcode != GOTO && opcode != JSR && last != Before.ASSERTION_FLAG) {
            probeJump(opcode, last == Before.COMPARISON);
        }
        super.visitJumpInsn(opcode, target);
    }

    private void probeJump(int opcode, boolean compared) {
        int relation = opcode >= IFNULL ? IFEQ + opcode - IFNULL : IFEQ + (opcode - IFEQ) % (IF_ICMPEQ - IFEQ);
        int goal = goal(Goal.Kind.BRANCH);
        goal(Goal.Kind.BRANCH);
        if (relation >= IFLT) {
            goal(Goal.Kind.BOUNDARY);
        }
        super.visitInsn(opcode >= IF_ICMPEQ && opcode < IFNULL ? DUP2 : DUP);
        if (opcode <= IFLE && compared) {
            call(Branches.class, "jumpOnResult", "(III)V", relation, goal);
            return;
        } else if (opcode <= IFLE || opcode >= IFNULL) {
            super.visitInsn(opcode <= IFLE ? ICONST_0 : ACONST_NULL);
        }
        call(Branches.class, "jump", opcode <= IF_ICMPLE ? "(IIII)V" : TWO_OBJECTS + "II)V", relation, goal);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        probeSwitch(otherwise, keys, targets);
        super.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    @Override
    public void visitTableSwitchInsn(int least, int most, Label otherwise, Label... targets) {
        probeSwitch(otherwise, IntStream.rangeClosed(least, most).toArray(), targets);
        super.visitTableSwitchInsn(least, most, otherwise, targets);
    }

    /** Keys with the same target are one branch. */
    private void probeSwitch(Label otherwise, int[] keys, Label[] targets) {
        instruction();
        int first = goal(Goal.Kind.BRANCH);
        Map<Label, Integer> byTarget = new HashMap<>();
        StringBuilder table = new StringBuilder();
        for (int i = 0; i < keys.length; i++) {
            if (!targets[i].equals(otherwise)) {
                int offset = byTarget.computeIfAbsent(targets[i], unused -> goal(Goal.Kind.BRANCH)) - first;
                table.append((char) (keys[i] >>> Character.SIZE))
                        .append((char) keys[i])
                        .append((char) offset);
            }
        }
        super.visitInsn(DUP);
        super.visitLdcInsn(table.toString());
        call(Branches.class, "choose", "(ILjava/lang/String;I)V", first);
    }

    @Override
    public void visitInsn(int opcode) {
        // Constructions expects the DUP right after its NEW.
        if (opcode != DUP || !lineStarts) {
            instruction();
        }
        if (opcode >= LCMP && opcode <= DCMPG) {
            compare(opcode);
        } else if (opcode >= IADD && opcode <= DREM) {
            Type type = TYPES.get((opcode - IADD) % TYPES.size());
            copyAsDouble(type);
            call(Branches.class, "operand", "(D)V");
            super.visitInsn(opcode);
            copyAsDouble(type);
            call(Branches.class, "computed", "(DI)V", goal(Goal.Kind.ARITHMETIC));
        } else {
            if (opcode >= IRETURN && opcode <= ARETURN) {
                probeReturn(opcode);
            }
            super.visitInsn(opcode);
        }
    }

    private void compare(int opcode) {
        if (opcode == LCMP) {
            call(Branches.class, "compare", "(JJ)I");
        } else {
            call(
                    Branches.class,
                    "compare",
                    opcode <= FCMPG ? "(FFI)I" : "(DDI)I",
                    opcode == FCMPL || opcode == DCMPL ? -1 : 1);
        }
        before = Before.COMPARISON;
    }

    private void probeReturn(int opcode) {
        int goal = goal(Goal.Kind.RESULT);
        goal(Goal.Kind.RESULT);
        if (opcode == ARETURN) {
            super.visitInsn(DUP);
        } else {
            copyAsDouble(TYPES.get(opcode - IRETURN));
        }
        call(Branches.class, "returned", opcode == ARETURN ? "(Ljava/lang/Object;I)V" : "(DI)V", goal);
    }

    private void copyAsDouble(Type type) {
        super.visitInsn(type.getSize() == 1 ? DUP : DUP2);
        if (!type.equals(Type.DOUBLE_TYPE)) {
            super.visitInsn(type.equals(Type.INT_TYPE) ? I2D : type.equals(Type.LONG_TYPE) ? L2D : F2D);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String type, String method, String signature, boolean isInterface) {
        instruction();
        Optional<String> observer = Observed.by(opcode, type, method, signature);
        if (observer.isPresent()) {
            super.visitInsn(DUP2);
            call(Texts.class, observer.get(), TWO_OBJECTS + ")V");
            before = observer.get().equals("equal") ? Before.COMPARISON : Before.OTHER;
        }
        super.visitMethodInsn(opcode, type, method, signature, isInterface);
    }

    @Override
    public void visitFieldInsn(int opcode, String type, String field, String signature) {
        instruction();
        before = field.equals("$assertionsDisabled") ? Before.ASSERTION_FLAG : Before.OTHER;
        super.visitFieldInsn(opcode, type, field, signature);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        // A frame names an object that is not yet constructed by the place of its NEW, so nothing may come between.
        if (opcode != NEW) {
            instruction();
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        instruction();
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        instruction();
        super.visitIincInsn(variable, increment);
    }

    /** Probes a line at its first instruction, which comes after the frame there. Returns what came before. */
    private Before instruction() {
        if (lineStarts) {
            lineStarts = false;
            call(Probes.class, "hit", "(I)V", lineGoals.computeIfAbsent(line, unused -> goal(Goal.Kind.LINE)));
        }
        Before last = before;
        before = Before.OTHER;
        return last;
    }

    private int goal(Goal.Kind kind) {
        return goals.add(new Goal(kind, owner, name, descriptor, line));
    }

    private void call(Class<?> type, String method, String signature, int... lastArguments) {
        for (int argument : lastArguments) {
            super.visitLdcInsn(argument);
        }
        super.visitMethodInsn(INVOKESTATIC, Type.getInternalName(type), method, signature, false);
    }
}
