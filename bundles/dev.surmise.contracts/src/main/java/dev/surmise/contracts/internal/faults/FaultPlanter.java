package dev.surmise.contracts.internal.faults;

import dev.surmise.contracts.Fault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Plants faults in a class, its superclasses and their nested classes, all at once, with a switch for each (Untch's mutant schemata). */
public final class FaultPlanter implements UnaryOperator<byte[]> {
    /** Its offset in a class file. */
    private static final int MAJOR_VERSION = 6;

    private final Set<String> families = new HashSet<>();
    private final Set<String> lineage = new HashSet<>();
    private final List<Fault> faults = new ArrayList<>();

    public FaultPlanter(String className) {
        adopt(className.replace('.', '/'));
    }

    public synchronized Fault fault(int number) {
        return faults.get(number);
    }

    @Override
    public synchronized byte[] apply(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        String name = reader.getClassName();
        if (lineage.contains(name) && reader.getSuperName() != null) {
            // A superclass is loaded after its subclass has been read.
            adopt(reader.getSuperName());
        }
        if (!families.contains(family(name))) {
            return classFile;
        }
        boolean framed = reader.readShort(MAJOR_VERSION) >= Opcodes.V1_6;
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String method, String descriptor, String signature, String[] thrown) {
                        MethodVisitor next = super.visitMethod(access, method, descriptor, signature, thrown);
                        boolean written = (access & Opcodes.ACC_SYNTHETIC) == 0 && !method.equals("<clinit>");
                        return written ? new Planting(next, name, method, descriptor, framed, faults) : next;
                    }
                },
                0);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException | ClassTooLargeException noRoom) {
            return classFile;
        }
    }

    private void adopt(String name) {
        lineage.add(name);
        families.add(family(name));
    }

    private static String family(String name) {
        return name.replaceFirst("\\$.*", "");
    }
}
