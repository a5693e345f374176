package dev.surmise.worker.internal.instrument;

import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A static method that makes a call, so that code can be put around the call, even that of a method reference. */
record Bridge(String name, String descriptor, Call call) {
    static final int ACCESS = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    /** @param captured what a method reference captures */
    static Bridge of(Call call, Type[] captured, int number) {
        Type owner = Type.getObjectType(call.owner());
        String descriptor = call.descriptor();
        if (call.isConstructor()) {
            descriptor = '(' + call.parameters() + ')' + owner;
        } else if (!call.isStatic()) {
            // A captured receiver's type must match exactly.
            descriptor = "(" + (captured.length > 0 ? captured[0] : owner) + descriptor.substring(1);
        }
        return new Bridge("surmise$" + number, descriptor, call);
    }

    Handle handle(String className, boolean inInterface) {
        return new Handle(Opcodes.H_INVOKESTATIC, className, name, descriptor, inInterface);
    }

    void writeTo(MethodVisitor code) {
        code.visitCode();
        if (call.isConstructor()) {
            code.visitTypeInsn(Opcodes.NEW, call.owner());
            code.visitInsn(Opcodes.DUP);
        }
        int slots = 0;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slots);
            slots += parameter.getSize();
        }
        call.writeTo(code);
        code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(slots + 2, slots);
        code.visitEnd();
    }
}
