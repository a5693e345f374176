package dev.surmise.lang.internal.scoping;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.linking.impl.DefaultLinkingService;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.IEObjectDescription;

/** Looks a name up as it is. Xtext's own linker would split it at dots, and never find the empty name. */
public class NameLinker extends DefaultLinkingService {
    @Override
    public List<EObject> getLinkedObjects(EObject context, EReference reference, INode node) {
        IEObjectDescription target =
                getScope(context, reference).getSingleElement(QualifiedName.create(getCrossRefNodeAsString(node)));
        return target == null ? List.of() : List.of(target.getEObjectOrProxy());
    }
}
