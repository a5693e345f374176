package dev.surmise.testgen.internal.coverage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.surmise.testgen.internal.execution.Executor;
import dev.surmise.testgen.internal.runtime.Abort;
import dev.surmise.testgen.internal.runtime.Meter;
import dev.surmise.testgen.internal.subject.Subject;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class InstrumenterTest {
    @TempDir
    private Path folder;

    private Subject loadAndVerify() throws IOException, ClassNotFoundException {
        Subject subject = Subject.load("Code", List.of(folder), classFile -> classFile);
        new Executor(subject.goals()).begin(Long.MAX_VALUE);
        Class.forName("Code", true, subject.loader());
        return subject;
    }

    @Test
    void takesAnUnusedNewObjectAsEclipseCompilesIt() throws IOException, ReflectiveOperationException {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Code", null, "java/lang/Object", null);
        MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "f", "()I", null, null);
        code.visitCode();
        code.visitTypeInsn(Opcodes.NEW, "java/math/BigDecimal");
        code.visitLdcInsn("1.5");
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/math/BigDecimal", "<init>", "(Ljava/lang/String;)V", false);
        code.visitTypeInsn(Opcodes.NEW, "java/util/Date");
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/util/Date", "<init>", "()V", false);
        code.visitInsn(Opcodes.ICONST_3);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
        Files.write(folder.resolve("Code.class"), type.toByteArray());
        assertEquals(3, loadAndVerify().type().getMethod("f").invoke(null));
    }

    @Test
    void refusesToHaveTheJdkMakeRoomForHundredsOfMillions() throws IOException, ReflectiveOperationException {
        Path source = Files.writeString(folder.resolve("Code.java"), """
                public class Code {
                  public static int bits(int n) { return new java.util.BitSet(n).size(); }
                  public static int list(int n) { return new java.util.ArrayList<String>(n).size(); }
                  public static int copy(int n) { return java.util.Arrays.copyOf(new long[0], n).length; }
                  public static int buffer(int n) { return java.nio.ByteBuffer.allocate(n).capacity(); }
                }""");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()));
        Subject subject = loadAndVerify();
        for (Method method : subject.type().getDeclaredMethods()) {
            new Executor(subject.goals()).begin(Executor.STEPS);
            method.invoke(null, 1000);
            assertThrows(InvocationTargetException.class, () -> method.invoke(null, 200_000_000));
            assertEquals(Optional.of(Abort.Kind.MEMORY), Meter.aborted().map(Abort::kind));
        }
    }

    @Test
    void leavesOutTheGoalsOfAMethodThatHasNoRoomForProbes() throws IOException, ClassNotFoundException {
        Path source = Files.writeString(
                folder.resolve("Code.java"),
                "public class Code { int small(int n) { return n > 0 ? 1 : 0; } int huge(int n) { "
                        + "if (n > 7) n = n * 3;\n".repeat(3000) + " return n; } }");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()));
        Goals goals = loadAndVerify().goals();
        assertEquals(
                Set.of("<init>", "small"),
                IntStream.range(0, goals.size())
                        .mapToObj(goal -> goals.get(goal).method())
                        .collect(Collectors.toSet()));
    }
}
