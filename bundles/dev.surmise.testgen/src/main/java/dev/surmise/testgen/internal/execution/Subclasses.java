package dev.surmise.testgen.internal.execution;

import dev.surmise.testgen.internal.model.JavaType;
import dev.surmise.testgen.internal.model.Subclass;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes the objects of a {@link Subclass}, from a class that is written for the purpose. */
final class Subclasses implements Opcodes {
    /** A text that has it is not asserted, since the class of the written test has another name. */
    private static final String SUFFIX = "$Proxy";

    private static final String ANSWERS = "answers$";
    private static final String ARRAY = "[Ljava/lang/Object;";

    private static final ClassValue<Class<?>> BY_PARENT = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> parent) {
            try {
                return MethodHandles.privateLookupIn(parent, MethodHandles.lookup())
                        .defineClass(new Subclasses(parent).classFile());
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final Class<?> parent;
    private final String name;

    private Subclasses(Class<?> parent) {
        this.parent = parent;
        name = Type.getInternalName(parent) + SUFFIX;
    }

    /** @param arguments the constructor's, and then the answers */
    static Object instance(Constructor<?> inherited, @Nullable Object[] arguments) throws ReflectiveOperationException {
        int count = inherited.getParameterCount();
        @Nullable Object[] answers = Arrays.copyOfRange(arguments, count, arguments.length + 1);
        // An anonymous class holds its test, and so cannot be serialised.
        answers[answers.length - 1] = new Object();
        @Nullable Object[] passed = Arrays.copyOf(arguments, count + 1);
        passed[count] = answers;
        return BY_PARENT
                .get(inherited.getDeclaringClass())
                .getConstructor(parameters(inherited))
                .newInstance(passed);
    }

    private static Class<?>[] parameters(Constructor<?> inherited) {
        return Stream.concat(Stream.of(inherited.getParameterTypes()), Stream.of(Object[].class))
                .toArray(Class<?>[]::new);
    }

    private byte[] classFile() {
        writer.visit(V1_8, ACC_PUBLIC | ACC_SUPER, name, null, Type.getInternalName(parent), null);
        writer.visitField(ACC_PRIVATE | ACC_FINAL | ACC_SYNTHETIC, ANSWERS, ARRAY, null, null);
        Stream.of(parent.getDeclaredConstructors()).forEach(this::addConstructor);
        List<Method> answering = Subclass.answering(parent);
        Subclass.methods(parent).forEach(method -> addMethod(method, answering.indexOf(method)));
        return writer.toByteArray();
    }

    /** The answers are set first, since the inherited constructor may ask for one. */
    private void addConstructor(Constructor<?> inherited) {
        Type[] types = Stream.of(parameters(inherited)).map(Type::getType).toArray(Type[]::new);
        MethodVisitor code =
                writer.visitMethod(ACC_PUBLIC, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, types), null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitVarInsn(ALOAD, Stream.of(types).mapToInt(Type::getSize).sum());
        code.visitFieldInsn(PUTFIELD, name, ANSWERS, ARRAY);
        code.visitVarInsn(ALOAD, 0);
        int slot = 1;
        for (Type type : Arrays.copyOf(types, types.length - 1)) {
            code.visitVarInsn(type.getOpcode(ILOAD), slot);
            slot += type.getSize();
        }
        code.visitMethodInsn(
                INVOKESPECIAL, Type.getInternalName(parent), "<init>", Type.getConstructorDescriptor(inherited), false);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private void addMethod(Method method, int answer) {
        MethodVisitor code =
                writer.visitMethod(ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), null, null);
        Class<?> result = method.getReturnType();
        if (result != void.class) {
            String box = Type.getInternalName(JavaType.of(result).boxed());
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(GETFIELD, name, ANSWERS, ARRAY);
            code.visitLdcInsn(answer);
            code.visitInsn(AALOAD);
            code.visitTypeInsn(CHECKCAST, box);
            if (result.isPrimitive()) {
                code.visitMethodInsn(
                        INVOKEVIRTUAL, box, result.getName() + "Value", "()" + Type.getDescriptor(result), false);
            }
        }
        code.visitInsn(Type.getType(result).getOpcode(IRETURN));
        code.visitMaxs(0, 0);
    }
}
