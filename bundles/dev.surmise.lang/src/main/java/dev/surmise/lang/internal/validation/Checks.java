package dev.surmise.lang.internal.validation;

import com.google.inject.Inject;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.EValidatorRegistrar;

/** The checks of one topic. */
public abstract class Checks extends AbstractDeclarativeValidator {
    @Inject
    @Override
    public void register(EValidatorRegistrar unused) {
        // SurmiseValidator runs them, and only it is registered.
    }

    static int lineOf(EObject element) {
        return NodeModelUtils.getNode(element).getStartLine();
    }
}
