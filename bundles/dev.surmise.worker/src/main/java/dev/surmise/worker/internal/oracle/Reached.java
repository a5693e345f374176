package dev.surmise.worker.internal.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Follows the calls of a method, for the string constants on its way. A parser seldom keeps them in its entry class. */
final class Reached {
    private static final int MOST_METHODS = 150;

    /** Every method uses these, and their constants are about themselves. */
    private static final Pattern COMMON = Pattern.compile(
            "java/lang/(?:String|Object|Boolean|Character|Math|Thread|System|Class|invoke/).*|java/(?:util|io|nio|security)/.*|sun/.*|jdk/internal/(?:misc|util|event)/.*|.*(?:Exception|Error)");

    private final List<String> strings = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();

    /** An empty descriptor stands for all methods of that name. */
    private record Call(String owner, String name, String descriptor) {}

    private Reached() {}

    static List<String> from(String owner, String method, Function<String, Stream<ClassReader>> classes) {
        Reached reached = new Reached();
        reached.calls.add(new Call(owner, method, ""));
        for (int i = 0; i < Math.min(MOST_METHODS, reached.calls.size()); i++) {
            Call call = reached.calls.get(i);
            classes.apply(call.owner())
                    .forEach(reader ->
                            reader.accept(reached.visitor(call), ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES));
        }
        return reached.strings;
    }

    private ClassVisitor visitor(Call call) {
        MethodVisitor body = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitLdcInsn(Object value) {
                if (value instanceof String text) {
                    strings.add(text);
                }
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                follow(new Call(owner, name, descriptor));
            }

            @Override
            public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
                if (opcode == Opcodes.GETSTATIC) {
                    follow(new Call(owner, "<clinit>", ""));
                }
            }
        };
        return new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] exceptions) {
                return name.equals(call.name())
                                && (call.descriptor().isEmpty()
                                        || call.descriptor().equals(descriptor))
                        ? body
                        : null;
            }
        };
    }

    private void follow(Call call) {
        if (!COMMON.matcher(call.owner()).matches() && !calls.contains(call)) {
            calls.add(call);
        }
    }
}
