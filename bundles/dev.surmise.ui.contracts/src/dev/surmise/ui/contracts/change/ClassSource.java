package dev.surmise.ui.contracts.change;

import dev.surmise.contracts.MethodContract;
import dev.surmise.ui.contracts.request.Descriptors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTMatcher;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Comment;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Javadoc;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.TypeDeclaration;

/** A class's declaration in a text. */
record ClassSource(String text, CompilationUnit unit, AbstractTypeDeclaration type) {
    /** Empty if the text does not declare the class. */
    static Optional<ClassSource> parse(IType type, String text) {
        ICompilationUnit file = type.getCompilationUnit();
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setProject(file.getJavaProject());
        parser.setUnitName(file.getPath().toString());
        parser.setSource(text.toCharArray());
        parser.setResolveBindings(true);
        CompilationUnit unit = (CompilationUnit) parser.createAST(null);
        return find(unit, type).map(it -> new ClassSource(text, unit, it));
    }

    static int end(ASTNode node) {
        return node.getStartPosition() + node.getLength();
    }

    /** The parser then guesses at where things end. */
    boolean hasSyntaxErrors() {
        return Stream.of(unit.getProblems()).anyMatch(it -> it.isError() && (it.getID() & IProblem.Syntax) != 0);
    }

    /** Comments and layout do not count. */
    boolean hasSameCode(ClassSource other) {
        return type.subtreeMatch(
                new ASTMatcher() {
                    @Override
                    public boolean match(Javadoc node, Object rival) {
                        return true;
                    }
                },
                other.type);
    }

    boolean hasDefaultConstructor() {
        return type instanceof TypeDeclaration
                && only(members(), MethodDeclaration.class).noneMatch(MethodDeclaration::isConstructor);
    }

    List<BodyDeclaration> members() {
        return only(type.bodyDeclarations(), BodyDeclaration.class).toList();
    }

    Optional<MethodDeclaration> method(MethodContract contract) {
        return only(members(), MethodDeclaration.class)
                .filter(it -> it.resolveBinding() != null
                        && Descriptors.matches(it.resolveBinding(), contract.name(), contract.descriptor()))
                .findFirst();
    }

    /** Those that begin in a range. */
    List<Comment> comments(int from, int to) {
        return only(unit.getCommentList(), Comment.class)
                .filter(it -> it.getStartPosition() >= from && it.getStartPosition() < to)
                .toList();
    }

    String text(ASTNode node) {
        return text.substring(node.getStartPosition(), end(node));
    }

    private static Optional<AbstractTypeDeclaration> find(CompilationUnit unit, IType type) {
        Optional<List<?>> siblings = type.getDeclaringType() == null
                ? Optional.of(unit.types())
                : find(unit, type.getDeclaringType()).map(AbstractTypeDeclaration::bodyDeclarations);
        return siblings.stream()
                .flatMap(it -> only(it, AbstractTypeDeclaration.class))
                .filter(it -> it.getName().getIdentifier().equals(type.getElementName()))
                .findFirst();
    }

    private static <T> Stream<T> only(List<?> nodes, Class<T> kind) {
        return nodes.stream().filter(kind::isInstance).map(kind::cast);
    }
}
