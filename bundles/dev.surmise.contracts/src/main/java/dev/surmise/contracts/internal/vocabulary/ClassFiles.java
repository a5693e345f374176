package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Arithmetic;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.constant.Constable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reads from class files what reflection does not tell: the names of parameters, and what code mentions. */
public final class ClassFiles {
    private static final int MOST_CONSTANTS = 6;
    private static final int DEEPEST = 2;

    private final Map<Class<?>, Map<String, Code>> read = new HashMap<>();

    private static final class Code extends MethodVisitor {
        private final Map<Integer, String> variables = new HashMap<>();
        private final Set<Constable> constants = new LinkedHashSet<>();
        private final Set<String> functions = new LinkedHashSet<>();
        private final Set<Op> operators = new LinkedHashSet<>();
        private final Set<String> callees = new LinkedHashSet<>();

        Code() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitLocalVariable(
                String name, String descriptor, String signature, Label start, Label end, int slot) {
            variables.putIfAbsent(slot, name);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
                constants.add((long) opcode - Opcodes.ICONST_0);
            } else if (opcode >= Opcodes.IAND && opcode <= Opcodes.LXOR) {
                operators.add(List.of(Op.BIT_AND, Op.BIT_OR, Op.BIT_XOR).get((opcode - Opcodes.IAND) / 2));
            }
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            if (opcode != Opcodes.NEWARRAY) {
                constants.add((long) operand);
            }
        }

        @Override
        public void visitLdcInsn(Object value) {
            if (value instanceof Number number && !Double.isNaN(number.doubleValue())) {
                constants.add(widen(number));
            } else if (value instanceof String text && text.matches("[\\w .,:+-]{0,16}")) {
                constants.add(text);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (owner.endsWith("Math") && Arithmetic.FUNCTIONS.containsKey(name)) {
                functions.add(name);
            } else {
                callees.add(name + descriptor);
            }
        }
    }

    /** Without debug information they are numbered. */
    public List<String> parameterNames(Executable executable) {
        Map<Integer, String> variables = code(executable.getDeclaringClass(), key(executable))
                .map(code -> code.variables)
                .orElse(Map.of());
        List<String> names = new ArrayList<>();
        int slot = Modifier.isStatic(executable.getModifiers()) ? 0 : 1;
        for (Parameter parameter : executable.getParameters()) {
            String name = variables.getOrDefault(slot, parameter.getName());
            names.add(SourceVersion.isName(name) && !names.contains(name) ? name : "arg" + names.size());
            slot += Type.getType(parameter.getType()).getSize();
        }
        return names;
    }

    /** With those of the methods of its class that it calls. */
    public Mentions mentions(Executable executable) {
        Class<?> owner = executable.getDeclaringClass();
        Set<Code> reached = new LinkedHashSet<>();
        code(owner, key(executable)).ifPresent(reached::add);
        for (int depth = 0; depth < DEEPEST; depth++) {
            List.copyOf(reached)
                    .forEach(code ->
                            code.callees.forEach(callee -> code(owner, callee).ifPresent(reached::add)));
        }
        return new Mentions(
                reached.stream()
                        .flatMap(code -> code.constants.stream())
                        .distinct()
                        .limit(MOST_CONSTANTS)
                        .map(it -> term(it, owner))
                        .toList(),
                reached.stream()
                        .flatMap(code -> code.functions.stream())
                        .distinct()
                        .toList(),
                reached.stream()
                        .flatMap(code -> code.operators.stream())
                        .distinct()
                        .toList());
    }

    /** The numbers that a class has names for. They are often what its methods return. */
    public static List<Term> namedConstants(Class<?> type) {
        List<Term> named = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            try {
                if (Modifier.isStatic(modifiers)
                        && Modifier.isFinal(modifiers)
                        && !field.getName().equals("serialVersionUID")
                        && field.getType().isPrimitive()
                        && field.trySetAccessible()
                        && field.get(null) instanceof Number number
                        && !Double.isNaN(number.doubleValue())) {
                    named.add(Term.of(Op.NAMED, field.getName(), Term.number((Number) widen(number))));
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return named;
    }

    private static Term term(Constable constant, Class<?> owner) {
        if (!(constant instanceof Number number)) {
            return Term.of(Op.TEXT, constant.toString());
        }
        Term plain = Term.number(number);
        // A small number is too likely to equal a constant by chance.
        return namedConstants(owner).stream()
                .filter(it -> Math.abs(number.doubleValue()) > 2 && it.part(0).equals(plain))
                .findFirst()
                .orElse(plain);
    }

    private static Constable widen(Number number) {
        return number instanceof Float || number instanceof Double
                ? (Constable) number.doubleValue()
                : (Constable) number.longValue();
    }

    public static String descriptor(Executable executable) {
        return executable instanceof Method method
                ? Type.getMethodDescriptor(method)
                : Type.getConstructorDescriptor((Constructor<?>) executable);
    }

    private static String key(Executable executable) {
        return (executable instanceof Method ? executable.getName() : "<init>") + descriptor(executable);
    }

    private Optional<Code> code(Class<?> type, String key) {
        return Optional.ofNullable(read.computeIfAbsent(type, ClassFiles::read).get(key));
    }

    private static Map<String, Code> read(Class<?> type) {
        Map<String, Code> methods = new HashMap<>();
        try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            new ClassReader(in)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                @Override
                                public MethodVisitor visitMethod(
                                        int access, String name, String descriptor, String signature, String[] thrown) {
                                    return methods.computeIfAbsent(name + descriptor, unused -> new Code());
                                }
                            },
                            ClassReader.SKIP_FRAMES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return methods;
    }
}
