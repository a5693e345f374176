package dev.surmise.testgen.internal.coverage;

import dev.surmise.testgen.internal.runtime.Influences;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Tells {@link Influences} where a method meets the clock, chance, identity, hash order, files or static state. */
final class Watching extends Constructions implements Opcodes {
    private static final String SEES = "(Ljava/lang/Object;)V";
    private static final String RANDOM =
            "java/(util/(Splittable|concurrent/ThreadLocal)?Random|security/SecureRandom|util/random/\\w+)";

    // These match a call's owner, name and descriptor in a row.
    private static final Pattern CHANCE = Pattern.compile(
            "java/lang/((Strict)?Math\\.random|System\\.(identityHashCode|getenv|getProperties|getProperty)|Runtime\\.(\\w+Memory|availableProcessors)"
                    + "|Thread\\.(getName|getId|threadId|start|getStackTrace)|Throwable\\.(get|print)StackTrace|Class\\.get(Declared)?(Methods|Constructors))\\(.*"
                    + "|java/util/(UUID\\.randomUUID\\(.*|Collections\\.shuffle\\(Ljava/util/List;\\)V)|java/time/Clock\\.(system|tick)\\w*\\(.*"
                    + "|java/util/concurrent/(\\w*Executor\\w*|ForkJoinPool)\\..*|java/util/concurrent/CompletableFuture\\.\\w+Async\\(.*"
                    + "|java/nio/charset/Charset\\.defaultCharset\\(.*|java/(io/File|nio/file/Path)\\.(getAbsolute|getCanonical|toAbsolute|toUR|toUr).*");
    private static final Pattern OUTSIDE = Pattern.compile(
            "java/(nio/file/Files\\.|nio/channels/FileChannel\\.open|io/(File(Input|Output)Stream|File(Reader|Writer)|RandomAccessFile)\\.<init>"
                    + "|io/Print\\w+\\.<init>\\(Ljava/(io/File|lang/String);|io/File\\.(exists|is[DF]|can|length|last|list|create|mkdir|delete|rename|set)"
                    + "|lang/System\\.(set|clear)|util/(Locale|TimeZone)\\.setDefault|lang/Thread\\.interrupt\\().*");
    private static final Pattern UNSEEDED =
            Pattern.compile(RANDOM + "\\.(<init>\\(\\)|current|getInstance|getDefault|of|create).*");
    private static final Pattern DRAWS =
            Pattern.compile(RANDOM + "\\.(next|ints|longs|doubles|generateSeed).*|.*\\(.*L" + RANDOM + ";.*\\).*");
    private static final Pattern NOW = Pattern.compile(
            "java/util/(Gregorian)?Calendar\\.getInstance\\(.*|java/time/[\\w/]+\\.now\\((Ljava/time/ZoneId;)?\\).*");
    private static final Pattern MADE_NOW =
            Pattern.compile("java/util/(Date|GregorianCalendar)\\.<init>\\((L[^;]+;)*\\)V");
    private static final Pattern LISTS = Pattern.compile(
            "toString|toArray|stream|spliterator|keys|elements|valueOf|append|<init>|addAll|putAll|copyOf|join");
    private static final Pattern CONTAINER = Pattern.compile(
            "Ljava/(util/(concurrent/.*|\\w*(Map|Set|List|Queue|Deque|Collection|Properties))|lang/(StringBu\\w+|ThreadLocal));");

    private final boolean initializer;
    private final boolean hashing;
    private final Set<String> variables;

    /** @param variables the class's static fields that are not final, each after its owner and a dot */
    Watching(MethodVisitor next, String method, Set<String> variables) {
        super(next);
        this.variables = variables;
        initializer = method.equals("<clinit>");
        hashing = method.equals("hashCode");
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean changeable = opcode == PUTSTATIC
                || (opcode == GETSTATIC
                        && (variables.contains(owner + "." + name)
                                || CONTAINER.matcher(descriptor).matches()));
        if (changeable && !initializer) {
            note(Influences.Kind.STATIC);
        }
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        if (name.equals("hashCode") && bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods")) {
            // The JDK hashes a record's components, and is given a getter for each.
            for (Object argument : arguments) {
                if (argument instanceof Handle field && field.getDesc().length() > 1) {
                    super.visitInsn(DUP);
                    super.visitFieldInsn(GETFIELD, field.getOwner(), field.getName(), field.getDesc());
                    tell("hashed", SEES);
                }
            }
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        for (Object argument : arguments) {
            if (argument instanceof Handle method && method.getOwner().startsWith("java/")) {
                noteReference(method);
            }
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        String call = owner + "." + name + descriptor;
        boolean jdk = owner.startsWith("java/");
        boolean iterates = jdk && opcode != INVOKESPECIAL && call.endsWith(".iterator()Ljava/util/Iterator;");
        if (iterates) {
            super.visitInsn(DUP);
        } else if (jdk || name.equals("hashCode")) {
            showOperand(opcode, name, descriptor, jdk);
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (iterates) {
            tell("iterated", "(Ljava/lang/Object;Ljava/util/Iterator;)Ljava/util/Iterator;");
        } else if (!hashing && opcode == INVOKEVIRTUAL && call.equals("java/lang/Object.hashCode()I")) {
            tell("rehash", "(I)I");
        } else if (jdk) {
            shiftClock(call, leftObject(), descriptor);
            noteCall(call);
        }
    }

    private void showOperand(int opcode, String name, String descriptor, boolean jdk) {
        Type[] parameters = Type.getArgumentTypes(descriptor);
        boolean objectOnTop = parameters.length == 0
                ? opcode != INVOKESTATIC && opcode != INVOKESPECIAL
                : parameters[parameters.length - 1].getSort() >= Type.ARRAY;
        if (name.equals("hashCode") && jdk && opcode == INVOKESPECIAL) {
            note(Influences.Kind.CHANCE);
        } else if (objectOnTop
                && name.matches("hash|hashCode|deepHashCode")
                && !descriptor.matches("\\(\\[+[^L\\[]\\)I")) {
            super.visitInsn(DUP);
            tell("hashed", SEES);
        } else if (objectOnTop && LISTS.matcher(name).matches() && !descriptor.contains("String;)")) {
            super.visitInsn(DUP);
            tell("listed", SEES);
        }
        if (objectOnTop && parameters.length == 1 && opcode != INVOKESTATIC && name.matches("forEach|toArray")) {
            super.visitInsn(DUP2);
            super.visitInsn(POP);
            tell("listed", SEES);
        }
    }

    /** @param made whether it is the constructor of a new date or calendar, which leaves that on the stack */
    private void shiftClock(String call, boolean made, String descriptor) {

        if (call.equals("java/lang/System.currentTimeMillis()J")) {
            tell("millis", "(J)J");
        } else if (call.equals("java/lang/System.nanoTime()J")) {
            tell("nanos", "(J)J");
        } else if (NOW.matcher(call).matches()) {
            tell("moment", "(Ljava/lang/Object;)Ljava/lang/Object;");
            super.visitTypeInsn(CHECKCAST, Type.getReturnType(descriptor).getInternalName());
        } else if (MADE_NOW.matcher(call).matches() && !call.contains("String")) {
            if (made) {
                super.visitInsn(DUP);
                tell("moment", "(Ljava/lang/Object;)Ljava/lang/Object;");
                super.visitInsn(POP);
            } else {
                note(Influences.Kind.CHANCE);
            }
        }
    }

    private void noteCall(String call) {
        if (CHANCE.matcher(call).matches()) {
            note(Influences.Kind.CHANCE);
        } else if (OUTSIDE.matcher(call).matches()) {
            note(Influences.Kind.OUTSIDE);
        } else if (call.contains("andom") && UNSEEDED.matcher(call).matches()) {
            tell("madeUnseeded", "()V");
        } else if (call.contains("andom") && DRAWS.matcher(call).matches()) {
            tell("drew", "()V");
        }
    }

    /** What a method reference gives cannot be shifted, so a clock behind one counts as outside. */
    private void noteReference(Handle method) {
        String call = method.getOwner() + "." + method.getName() + method.getDesc();
        if (NOW.matcher(call).matches()
                || MADE_NOW.matcher(call).matches()
                || call.matches("java/lang/System\\.(currentTimeMillis|nanoTime).*")) {
            note(Influences.Kind.OUTSIDE);
        } else {
            noteCall(call);
        }
    }

    private void note(Influences.Kind kind) {
        String type = Type.getDescriptor(Influences.Kind.class);
        super.visitFieldInsn(GETSTATIC, Type.getInternalName(Influences.Kind.class), kind.name(), type);
        tell("note", "(" + type + ")V");
    }

    private void tell(String method, String descriptor) {
        super.visitMethodInsn(INVOKESTATIC, Type.getInternalName(Influences.class), method, descriptor, false);
    }
}
