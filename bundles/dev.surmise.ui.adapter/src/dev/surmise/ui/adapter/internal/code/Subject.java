package dev.surmise.ui.adapter.internal.code;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.TypeDeclaration;

/** The class that gets an adapter, with its type parameters filled in, and its public methods. */
public record Subject(ITypeBinding type, List<Operation> operations) {
    /** Empty if the compiler cannot use the class. */
    public static Optional<Subject> of(IType type, IJavaProject project) {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(project);
        if (!(parser.createBindings(new IJavaElement[] {type}, null)[0] instanceof ITypeBinding declared)
                || !Types.visible(declared, declared.getPackage().getName())) {
            return Optional.empty();
        }
        ITypeBinding usable = declared.isGenericType() ? parameterized(declared, project) : declared;
        return Optional.ofNullable(usable).map(Subject::of);
    }

    public boolean visibleIn(String packageName) {
        return Types.visible(type, packageName);
    }

    private static Subject of(ITypeBinding type) {
        List<ITypeBinding> lineage = Types.lineage(type).toList();
        Map<Operation, Integer> positions = Types.methods(type).stream()
                .filter(method -> !Types.isStatic(method) || !Types.isA(method.getReturnType(), type))
                .map(method -> new Operation(type, method))
                .collect(
                        Collectors.toMap(operation -> operation, Operation::position, (a, b) -> a, LinkedHashMap::new));
        Comparator<Operation> ownFirst =
                Comparator.comparingInt(it -> lineage.indexOf(it.method().getDeclaringClass()));
        return new Subject(
                type,
                positions.keySet().stream()
                        .sorted(ownFirst.thenComparing(positions::get))
                        .toList());
    }

    /** JDT makes such a binding only from source, so this compiles a field of the type. */
    private static ITypeBinding parameterized(ITypeBinding generic, IJavaProject project) {
        String arguments =
                Stream.of(generic.getTypeParameters()).map(Subject::standIn).collect(Collectors.joining(","));
        String home = generic.getPackage().isUnnamed()
                ? ""
                : "package " + generic.getPackage().getName() + ";";
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(project);
        parser.setResolveBindings(true);
        parser.setUnitName("SurmiseProbe.java");
        String field = generic.getQualifiedName() + "<" + arguments + "> field;";
        parser.setSource(
                ((Types.visible(generic, "") ? "" : home) + "class SurmiseProbe {" + field + "}").toCharArray());
        TypeDeclaration probe = (TypeDeclaration)
                ((CompilationUnit) parser.createAST(null)).types().get(0);
        return probe.getFields()[0].getType().resolveBinding();
    }

    private static String standIn(ITypeBinding variable) {
        if (Stream.of(variable.getTypeBounds()).allMatch(Types::takesText)) {
            return String.class.getName();
        }
        if (Types.is(variable, Number.class)) {
            return Integer.class.getName();
        }
        boolean plain = variable.getTypeBounds().length == 1 && !variable.getTypeBounds()[0].isParameterizedType();
        return plain ? variable.getErasure().getQualifiedName() : "?";
    }
}
