package dev.surmise.testgen.internal.listing;

import dev.surmise.testgen.internal.model.Enums;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What the files of a class and its nested ones tell without being loaded. */
public final class Outline {
    private static final Pattern TEST_ANNOTATION = Pattern.compile("L(org/junit|org/testng|net/jqwik)/.*");
    private static final Pattern TEST_OUTPUT = Pattern.compile(".*/(test-classes|classes/\\w+/test|bin/test)");

    private final String name;
    private final Path entry;
    private final Set<String> methods = new TreeSet<>();
    private String sourceFile;
    private int branches;
    private boolean nested;
    private boolean test;
    private boolean hasCode;

    Outline(String name, Path entry) {
        this.name = name;
        this.entry = entry;
        sourceFile = name.replaceFirst(".*\\.", "").replaceFirst("(?<=.)\\$.*", "") + ".java";
        test = TEST_OUTPUT
                .matcher(entry.normalize().toString().replace('\\', '/'))
                .matches();
    }

    public String name() {
        return name;
    }

    public Path entry() {
        return entry;
    }

    /** The path of its source below a source folder. */
    public String source() {
        return name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/') + sourceFile;
    }

    public int branches() {
        return branches;
    }

    /** The names of the methods that have code, in order. */
    public Set<String> methods() {
        return Collections.unmodifiableSet(methods);
    }

    /** A nested class is not, since it is tested with the one around it. */
    public boolean isWorthTesting() {
        return hasCode && !nested && !test;
    }

    void read(byte[] classFile) {
        try {
            new ClassReader(classFile).accept(new Members(), ClassReader.SKIP_FRAMES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damagedOrTooNew) {
            // Its own run says what is wrong with it, and the rest of its package goes on.
            hasCode = true;
        }
    }

    private final class Members extends ClassVisitor {
        private String current = "";
        private boolean outermost;
        private boolean isEnum;

        Members() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visit(int version, int access, String type, String signature, String parent, String[] interfaces) {
            current = type;
            outermost = isNamed(type);
            isEnum = (access & Opcodes.ACC_ENUM) != 0;
            test |= "junit/framework/TestCase".equals(parent);
        }

        @Override
        public void visitSource(@Nullable String file, @Nullable String debug) {
            if (outermost && file != null && file.matches("[\\p{L}\\p{N}_$]+\\.\\w+")) {
                sourceFile = file;
            }
        }

        @Override
        public void visitInnerClass(String type, String outer, String simpleName, int access) {
            nested |= isNamed(type);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String signature, String[] exceptions) {
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE | Opcodes.ACC_SYNTHETIC)) == 0
                    && !method.equals("<clinit>")
                    && !(isEnum && Enums.isImplicit(method, descriptor, current))) {
                methods.add(method);
                hasCode |= !(method.equals("<init>") && (isEnum || descriptor.equals("()V")));
            }
            return new Code();
        }

        private boolean isNamed(String internalName) {
            return internalName.replace('/', '.').equals(name);
        }
    }

    private final class Code extends MethodVisitor {
        Code() {
            super(Opcodes.ASM9);
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            test |= TEST_ANNOTATION.matcher(descriptor).matches();
            return null;
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            branches += opcode == Opcodes.GOTO ? 0 : 2;
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
            countSwitch(otherwise, cases);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
            countSwitch(otherwise, cases);
        }

        private void countSwitch(Label otherwise, Label[] cases) {
            branches += 1
                    + (int) Arrays.stream(cases)
                            .filter(it -> !it.equals(otherwise))
                            .distinct()
                            .count();
        }
    }
}
