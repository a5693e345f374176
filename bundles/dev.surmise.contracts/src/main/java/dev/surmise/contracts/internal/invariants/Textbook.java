package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.List;
import java.util.stream.Stream;

/** The invariants that have a name in the books. Each that holds is stated, even where others would reject the same states. */
final class Textbook {
    private final Table objects;
    private final Findings findings;
    private final List<String> hashFunctions;

    private Textbook(Table objects, Anatomy anatomy, List<String> hashFunctions) {
        this.objects = objects;
        this.hashFunctions = hashFunctions;
        findings = new Findings(objects, anatomy);
    }

    static List<Term> invariants(Table objects, Anatomy anatomy, List<String> hashFunctions) {
        Textbook book = new Textbook(objects, anatomy, hashFunctions);
        anatomy.structures().forEach(it -> book.addStructure(it, anatomy.isThreaded(objects, it)));
        for (Structure one : anatomy.structures()) {
            anatomy.structures().stream()
                    .skip(anatomy.structures().indexOf(one) + 1L)
                    .forEach(other -> book.findings.addFirst(Stream.of(
                            Term.of(Op.IS_PERMUTATION_OF, Anatomy.body(objects, one), Anatomy.body(objects, other)),
                            Term.of(Op.NOT, Term.of(Op.HAS_ANY, one.nodes(), other.nodes())))));
        }
        Anatomy.arrays(objects).forEach(array -> new ArrayLore(book.findings, array).apply());
        for (Term column : anatomy.columns()) {
            if (column.op() == Op.EACH) {
                book.findings.addSorted(column);
                book.findings.addDistinct(column);
            }
        }
        return book.findings.all();
    }

    private void addStructure(Structure structure, boolean threaded) {
        findings.addIfTrue(structure.isWellFormed());
        Term length = structure.nodes().length();
        findings.fields()
                .forEach(field -> findings.addFirst(Stream.of(
                                length, Term.of(Op.MINUS, length, Term.ONE), Term.of(Op.MINUS, length, Term.number(2L)))
                        .map(size -> Term.of(Op.EQUAL, field, size))));
        List<Term> fields = Vocabulary.fields(objects.over(structure.nodes()), Term.ELEMENT);
        fields.forEach(back -> findings.addIfTrue(
                structure.forChildren(child -> Term.of(Op.EQUAL, child.get(back.name()), Term.ELEMENT))));
        findings.fields().filter(it -> !it.equals(structure.start())).forEach(field -> addEnd(structure, field));
        boolean tree = structure.kind() == Structure.Kind.TREE;
        for (String payload : Anatomy.payloads(objects, structure)) {
            Term values = Term.of(Op.EACH, payload, Anatomy.body(objects, structure));
            if (!findings.addSorted(values) && tree) {
                new TreeLore(findings, structure).addHeapOrder(payload);
            }
            if (!threaded) {
                findings.addDistinct(values);
            }
        }
        if (tree) {
            new TreeLore(findings, structure).addThreads();
            new TreeLore(findings, structure).addBalance();
        } else if (structure.kind() == Structure.Kind.TABLE) {
            new HashLore(findings, structure, hashFunctions).apply(fields);
        }
    }

    /** A field may point to the first or the last node. */
    private void addEnd(Structure structure, Term field) {
        if (objects.has(field, Datum.Kind.OBJECT)) {
            Term empty = Term.of(Op.EQUAL, structure.start(), Term.NULL);
            boolean empties = objects.sometimes(empty);
            boolean found = findings.addFirst(
                    Stream.of(Term.of(Op.LAST, structure.nodes()), Term.of(Op.AT, structure.nodes(), Term.ZERO))
                            .map(end -> Term.of(Op.EQUAL, field, end))
                            .map(claim -> empties ? Term.of(Op.IMPLIES, empty.opposite(), claim) : claim));
            if (found && empties) {
                findings.addIfTrue(Term.of(Op.IMPLIES, empty, Term.of(Op.EQUAL, field, Term.NULL)));
            }
        }
    }
}
