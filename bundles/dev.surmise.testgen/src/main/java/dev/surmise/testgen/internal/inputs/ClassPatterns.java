package dev.surmise.testgen.internal.inputs;

import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.model.Operation;
import dev.surmise.testgen.internal.model.Value;
import dev.surmise.testgen.internal.subject.Subject;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The regexes that a class compiles from constants, or has in the static fields that it sets or reads. */
final class ClassPatterns {
    private static final String PATTERN = "java/util/regex/Pattern";
    private static final Set<String> FIELD_TYPES = Set.of("L" + PATTERN + ";", "[L" + PATTERN + ";");
    private static final Set<String> OF_STRING = Set.of("matches", "split", "replaceAll", "replaceFirst");

    private final Set<Found> found = new LinkedHashSet<>();
    private final Set<FieldName> fields = new LinkedHashSet<>();

    /** The arguments of {@link Pattern#compile(String, int)}. */
    record Found(String regex, int flags) {}

    private record FieldName(String owner, String name) {}

    private ClassPatterns() {}

    /** Reading a field runs the initialiser of its class, so the subject should be a copy. */
    static List<Found> in(Subject subject) {
        ClassPatterns patterns = new ClassPatterns();
        Map<String, byte[]> files = subject.index().beside(subject.type().getName());
        subject.family().stream()
                .flatMap(type -> Stream.ofNullable(files.get(type.getName())))
                .forEach(patterns::scan);
        patterns.fields.forEach(field -> patterns.read(field, subject));
        return List.copyOf(patterns.found);
    }

    private void scan(byte[] classFile) {
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access,
                                    String name,
                                    String descriptor,
                                    @Nullable String signature,
                                    String @Nullable [] exceptions) {
                                return new Calls();
                            }
                        },
                        ClassReader.SKIP_DEBUG);
    }

    private void read(FieldName name, Subject subject) {
        try {
            Field field = Class.forName(name.owner(), false, subject.loader()).getDeclaredField(name.name());
            List<@Nullable Object> results = new ArrayList<>();
            new Executor(subject.goals()).begin(Executor.STEPS);
            new Executor(subject.goals()).step(new Value.Call(Operation.of(field, Map.of()), List.of()), results);
            for (Object held : results) {
                for (Object one :
                        held instanceof Pattern[] many ? Arrays.asList(many) : Collections.singletonList(held)) {
                    if (one instanceof Pattern pattern) {
                        found.add(new Found(pattern.pattern(), pattern.flags()));
                    }
                }
            }
        } catch (ReflectiveOperationException | LinkageError inheritedOrMissing) {
            // The search still meets such a pattern, when a test uses it.
        }
    }

    /** Takes the constants since the last call for the arguments of the next. A wrong guess only wastes a generator. */
    private final class Calls extends MethodVisitor {
        private final List<String> texts = new ArrayList<>();
        private int number;

        Calls() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitLdcInsn(Object value) {
            if (value instanceof String text) {
                texts.add(text);
            }
        }

        @Override
        public void visitInsn(int opcode) {
            number = opcode >= Opcodes.ICONST_0 && opcode <= Opcodes.ICONST_5 ? opcode - Opcodes.ICONST_0 : 0;
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            number = operand;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if ((opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) && FIELD_TYPES.contains(descriptor)) {
                fields.add(new FieldName(owner.replace('/', '.'), name));
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean compiles = owner.equals(PATTERN) && name.equals("compile");
            boolean takesRegex = compiles
                    || (owner.equals(PATTERN) && name.equals("matches"))
                    || (owner.equals("java/lang/String") && OF_STRING.contains(name));
            if (takesRegex && !texts.isEmpty()) {
                String regex = texts.get(Math.max(0, texts.size() - (name.startsWith("replace") ? 2 : 1)));
                found.add(new Found(regex, compiles && descriptor.contains(";I)") ? number : 0));
            }
            texts.clear();
            number = 0;
        }
    }
}
