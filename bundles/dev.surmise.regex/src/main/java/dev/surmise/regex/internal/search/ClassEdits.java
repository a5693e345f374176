package dev.surmise.regex.internal.search;

import dev.surmise.regex.internal.syntax.CharSet;
import dev.surmise.regex.internal.syntax.Node;
import dev.surmise.regex.internal.syntax.Spelling;
import dev.surmise.regex.internal.syntax.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solves for the members of each atom, from the characters that it decides in right and in wrong strings. */
final class ClassEdits {
    /** Sets that people write. A character that must come or go probably takes its block along. */
    private static final List<String> BLOCKS = List.of(
            "\\d",
            "[a-z]",
            "[A-Z]",
            "[a-zA-Z]",
            "[a-fA-F]",
            "[a-zA-Z\\d]",
            "\\w",
            "\\s",
            "[^a-zA-Z\\d]",
            ".",
            "[\\s\\S]",
            "[^\\x00-\\x7F]");

    private static final List<String> NAMED = List.of(
            "\\d",
            "\\w",
            "\\s",
            "\\S",
            "\\D",
            "\\W",
            ".",
            "\\h",
            "\\p{L}",
            "\\p{Nd}",
            "\\p{IsWhite_Space}",
            "\\p{javaJavaIdentifierStart}",
            "\\p{javaJavaIdentifierPart}");

    private final Tree tree;
    private final IdentityHashMap<Node, Seen> seen = new IdentityHashMap<>();

    private record Seen(BitSet inRight, BitSet inWrong) {}

    ClassEdits(Tree tree, Map<String, Boolean> answers) {
        this.tree = tree;
        List<Node> atoms = tree.root().all().filter(Node.Atom.class::isInstance).toList();
        atoms.forEach(atom -> seen.put(atom, new Seen(new BitSet(), new BitSet())));
        answers.forEach((text, right) -> {
            if (text.length() <= Reach.LONGEST) {
                Reach reach = new Reach(tree, text);
                boolean accepted = reach.uses(tree.root());
                for (Node atom : atoms) {
                    Seen own = Objects.requireNonNull(seen.get(atom));
                    // A string that matches anyway says nothing about what else the atom could take.
                    reach.charactersAt(atom)
                            .filter(c -> !accepted || ((Node.Atom) atom).set().contains(c))
                            .forEach((right ? own.inRight() : own.inWrong())::set);
                }
            }
        });
    }

    /** Other spellings for an atom, which take in the given characters if it lacks them, and else leave them out. */
    Stream<String> toggling(Node.Atom atom, IntStream characters) {
        Seen own = Objects.requireNonNull(seen.get(atom));
        CharSet right = CharSet.of(own.inRight().stream());
        CharSet wrong = CharSet.of(own.inWrong().stream()).minus(right);
        CharSet old = atom.set();
        CharSet toggled = CharSet.of(characters);
        if (toggled.isEmpty()) {
            return Stream.of();
        }
        CharSet missing = right.minus(old);
        CharSet surplus = wrong.minus(old.complement());
        List<CharSet> sets = new ArrayList<>(List.of(
                old.plus(toggled).minus(toggled.minus(old.complement())),
                old.plus(missing),
                old.minus(surplus),
                old.plus(missing).minus(surplus)));
        if (right.size() == 1) {
            sets.add(right);
        }
        CharSet grown = old.plus(missing);
        CharSet shrunk = old.minus(surplus);
        CharSet rebuilt = right;
        for (String name : BLOCKS) {
            CharSet block = CharSet.matching(name);
            if (block.meets(missing)) {
                sets.add(old.plus(block).minus(wrong));
                grown = block.meets(wrong) || block.size() > 100 ? grown : grown.plus(block);
            }
            if (block.meets(surplus) && !block.meets(right)) {
                sets.add(old.minus(block));
                shrunk = shrunk.minus(block);
            }
            rebuilt = block.meets(right) && !block.meets(wrong) && block.size() <= 26 ? rebuilt.plus(block) : rebuilt;
        }
        sets.addAll(List.of(grown, shrunk, grown.minus(surplus), wrong.complement()));
        if (old.size() > 0x8000 || !old.meets(right)) {
            sets.add(rebuilt);
        }
        boolean beyondAscii = right.plus(wrong).chars().anyMatch(c -> c > 0x7F);
        Stream<String> named = NAMED.stream()
                .filter(name -> beyondAscii || !name.startsWith("\\p"))
                .filter(name -> CharSet.matching(name).includes(right)
                        && !CharSet.matching(name).meets(wrong));
        // Letters and digits beyond ASCII come as a whole category.
        Stream<String> categories = Stream.of("\\p{L}", "\\p{Nd}", "\\p{M}")
                .filter(name -> beyondAscii && CharSet.matching(name).meets(missing))
                .flatMap(name -> Spelling.withMember(name, old.plus(missing).minus(CharSet.matching(name))).stream());

        return Stream.concat(
                sets.stream()
                        .distinct()
                        .filter(set -> !set.equals(old))
                        .flatMap(set -> Spelling.of(set, tree.text(atom)).stream()),
                Stream.concat(named, categories));
    }
}
