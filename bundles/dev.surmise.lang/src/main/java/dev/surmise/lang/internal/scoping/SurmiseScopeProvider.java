package dev.surmise.lang.internal.scoping;

import dev.surmise.lang.internal.syntax.AutomatonDecl;
import jakarta.inject.Inject;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.MapBasedScope;
import org.eclipse.xtext.util.IResourceScopeCache;

/** A reference sees the names of its own kind in its own automaton. */
public class SurmiseScopeProvider extends AbstractSurmiseScopeProvider {
    private final IResourceScopeCache cache;

    private record Key(AutomatonDecl automaton, Kind kind) {}

    @Inject
    public SurmiseScopeProvider(IResourceScopeCache cache) {
        this.cache = cache;
    }

    @Override
    public IScope getScope(EObject context, EReference reference) {
        AutomatonDecl automaton = EcoreUtil2.getContainerOfType(context, AutomatonDecl.class);
        return automaton == null ? IScope.NULLSCOPE : scope(automaton, Kind.targetOf(reference));
    }

    IScope scope(AutomatonDecl automaton, Kind kind) {
        return cache.get(new Key(automaton, kind), automaton.eResource(), () -> {
            List<IEObjectDescription> names = kind.declaredIn(automaton).stream()
                    .map(it -> EObjectDescription.create(QualifiedName.create(it.getName()), it))
                    .toList();
            return MapBasedScope.createScope(IScope.NULLSCOPE, names);
        });
    }
}
