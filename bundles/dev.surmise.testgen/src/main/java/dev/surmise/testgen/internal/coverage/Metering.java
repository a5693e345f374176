package dev.surmise.testgen.internal.coverage;

import dev.surmise.testgen.internal.runtime.Meter;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a method count its steps and ask before it makes an array, so that a test ends at the same place in each run. */
final class Metering extends Constructions {
    private static final String METER = Type.getInternalName(Meter.class);

    private static final String DECIMAL = "java/math/BigDecimal";
    private static final Set<String> GROWING = Set.of(
            "setScale",
            "pow",
            "shiftLeft",
            "shiftRight",
            "movePointLeft",
            "movePointRight",
            "scaleByPowerOfTen",
            "setBit");

    /** These match the owner, name and descriptor of a call whose last argument is a capacity. */
    private static final Pattern RESERVING = Pattern.compile(
            "java/(util/(ArrayList|ArrayDeque|BitSet|PriorityQueue|Vector|concurrent/(ArrayBlockingQueue|atomic/\\w+Array))"
                    + "|lang/StringBu\\w+|io/ByteArrayOutputStream)\\.<init>\\(I\\)V"
                    + "|java/nio/\\w+Buffer\\.allocate\\w*\\(I\\).*|java/util/Arrays\\.copyOf\\([^)]*I\\).*");

    private final Set<Label> passed = new HashSet<>();

    Metering(MethodVisitor next) {
        super(next);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        step();
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            step();
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            allocate();
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.ANEWARRAY) {
            allocate();
        }

        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        if (dimensions > 1) {
            super.visitInsn(Opcodes.DUP2);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, METER, "allocate", "(II)V", false);
        } else {
            allocate();
        }
        super.visitMultiANewArrayInsn(descriptor, dimensions);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (owner.startsWith("java/math/") && GROWING.contains(name)) {
            showFirstArgument(descriptor, "digits", "(I)V");
        } else if (owner.equals("java/util/regex/Pattern") && name.equals("compile")) {
            showFirstArgument(descriptor, "compiling", "(Ljava/lang/String;)V");
        } else if (descriptor.contains("I)")
                && RESERVING.matcher(owner + "." + name + descriptor).matches()) {
            showFirstArgument("(I)V", "reserve", "(I)V");
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (owner.equals(DECIMAL) && leftObject()) {
            showFirstArgument("(I)V", "digits", "(L" + DECIMAL + ";)V");
        }
    }

    /** Passes a copy of the first of one or two arguments, each of one word, to a probe. */
    private void showFirstArgument(String descriptor, String probe, String probeDescriptor) {
        if (Type.getArgumentCount(descriptor) == 2) {
            super.visitInsn(Opcodes.DUP2);
            super.visitInsn(Opcodes.POP);
        } else {
            super.visitInsn(Opcodes.DUP);
        }
        super.visitMethodInsn(Opcodes.INVOKESTATIC, METER, probe, probeDescriptor, false);
    }

    private void step() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, METER, "step", "()V", false);
    }

    private void allocate() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, METER, "allocate", "(I)I", false);
    }
}
