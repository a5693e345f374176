package dev.surmise.lang.internal.validation;

import org.eclipse.xtext.validation.ComposedChecks;

/** The checks that go beyond syntax and linking, by topic. */
@ComposedChecks(
        validators = {
            NameChecks.class,
            SystemChecks.class,
            LocationChecks.class,
            TimeChecks.class,
            MachineChecks.class,
            RegexChecks.class,
            GrammarChecks.class
        })
public class SurmiseValidator extends AbstractSurmiseValidator {}
