package dev.surmise.testgen.internal.inputs;

import dev.surmise.api.GeneratedInput;
import dev.surmise.api.InputContext;
import dev.surmise.api.InputGenerator;
import dev.surmise.testgen.Grammar;

/** Strings from a grammar or a regex. */
final class Derived implements InputGenerator<String> {
    private static final int TRIES = 6;

    private final String name;
    private final Production start;

    Derived(String name, Production start) {
        this.name = name;
        this.start = start;
    }

    static Derived of(Grammar grammar) {
        return new Derived(grammar.name(), GrammarCompiler.compile(grammar));
    }

    @Override
    public Class<String> type() {
        return String.class;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public GeneratedInput<String> generate(InputContext context) {
        Derivation tree = new Growth(context).grow(start);
        return new Input(tree, tree.text());
    }

    private record Input(Derivation tree, String value) implements GeneratedInput<String> {
        @Override
        public Input mutate(InputContext context) {
            TreeMutation mutation = new TreeMutation(tree, context);
            for (int i = 0; i < TRIES; i++) {
                Derivation changed = mutation.next();
                String text = changed.text();
                if (!text.equals(value)) {
                    return new Input(changed, text);
                }
            }
            return this;
        }
    }
}
