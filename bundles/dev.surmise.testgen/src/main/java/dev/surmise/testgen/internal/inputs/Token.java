package dev.surmise.testgen.internal.inputs;

import static dev.surmise.core.Lot.pick;

import dev.surmise.regex.Regex;
import dev.surmise.regex.RegexParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A string that a regex matches. Now and then it is a word or a number from the code under test, if that matches. */
final class Token extends Production {
    private static final int TRIES = 12;

    private final RegexParts parts;
    private final Production body;
    private final boolean numeric;

    Token(Regex regex) {
        parts = new RegexParts(regex);
        body = parts.build(new Productions());
        numeric = (parts.accepts("12") || parts.accepts("1.5")) && !parts.accepts("a");
    }

    @Override
    Derivation grow(Growth growth) {
        if (growth.random.nextInt(3) == 0) {
            String known = numeric ? Numbers.spell(growth.context.number()) : growth.context.word();
            if (parts.accepts(known)) {
                return new Derivation(this, known);
            }
        }
        Derivation grown = growth.grow(body);
        if (parts.areComplete()) {
            return new Derivation(this, grown);
        }
        // Only the regex itself knows what its look-around allows, so the text is checked, and then kept in one piece.
        String text = grown.text();
        for (int i = 0; i < TRIES && !parts.accepts(text); i++) {
            text = new Growth(growth.context).grow(body).text();
        }
        return new Derivation(this, text);
    }

    /** One character of a set, mostly a letter or a digit if it has those. */
    private static final class Characters extends Production {
        private final List<Derivation> plain = new ArrayList<>();
        private final List<Derivation> printable = new ArrayList<>();
        private final List<Derivation> all = new ArrayList<>();

        Characters(int[] members) {
            for (int member : members) {
                Derivation leaf = new Derivation(this, Character.toString(member));
                all.add(leaf);
                if (member >= ' ' && member <= '~') {
                    (Character.isLetterOrDigit(member) ? plain : printable).add(leaf);
                }
            }
        }

        @Override
        Derivation grow(Growth growth) {
            int roll = growth.random.nextInt(20);
            List<Derivation> marks = printable.isEmpty() ? all : printable;
            return pick(growth.random, roll < 2 ? all : roll < 5 || plain.isEmpty() ? marks : plain);
        }
    }

    private static final class Productions implements RegexParts.Builder<Production> {
        private final Map<Integer, Rule> groups = new HashMap<>();

        @Override
        public Production character(int[] members) {
            return members.length > 1 ? new Characters(members) : new Text(new String(members, 0, members.length));
        }

        @Override
        public Production sequence(List<Production> parts) {
            return new Sequence(parts);
        }

        @Override
        public Production choice(List<Production> branches) {
            return new Choice(branches, List.of(), branches, branches.get(0));
        }

        @Override
        public Production repeat(Production body, int min, int max) {
            return new Repeat(body, min, max, true);
        }

        @Override
        public Production capture(int key, Production body) {
            Rule group = group(key);
            group.body = body;
            return group;
        }

        @Override
        public Production backReference(int key) {
            return new Echo(group(key));
        }

        private Rule group(int key) {
            return groups.computeIfAbsent(key, unused -> new Rule());
        }
    }
}
