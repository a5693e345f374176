package dev.surmise.contracts.internal.invariants;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Op;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import dev.surmise.contracts.internal.vocabulary.Vocabulary;
import java.util.List;
import java.util.stream.Stream;

/** The {@link Textbook} on a hash table: a node may keep its key's hash, and is in the bucket that the hash gives. */
final class HashLore {
    private final Findings findings;
    private final Structure table;
    private final List<String> functions;
    private final Table nodes;

    /** @param functions the names of the methods that may work out a hash */
    HashLore(Findings findings, Structure table, List<String> functions) {
        this.findings = findings;
        this.table = table;
        this.functions = functions;
        nodes = findings.objects().over(table.nodes());
    }

    /** @param fields of a node */
    void apply(List<Term> fields) {
        List<Term> keys =
                fields.stream().filter(it -> nodes.has(it, Datum.Kind.LEAF)).toList();
        List<Term> kept = fields.stream().filter(nodes::isNumber).toList();
        keys.forEach(key -> kept.forEach(hash -> addKept(key, hash)));
        Term length = table.start().length();
        Term bucket = Term.of(Op.BUCKET, table.spelling(), table.start(), Term.ELEMENT);
        if (findings.objects().sometimes(Term.of(Op.GREATER, length, Term.ONE))) {
            Term positive = Term.number((long) Integer.MAX_VALUE);
            findings.addFirst(Stream.concat(kept.stream(), keys.stream().flatMap(this::hashes))
                    .flatMap(hash -> Stream.of(
                                    Term.of(Op.FLOOR_MOD, hash, length),
                                    Term.of(Op.REMAINDER, Term.of(Op.BIT_AND, hash, positive), length),
                                    Term.of(Op.ABS, Term.of(Op.REMAINDER, hash, length)))
                            .map(index -> Term.of(Op.EQUAL, bucket, index))
                            .map(claim -> hash.op() == Op.HASH ? unlessNull(hash.part(1), claim) : claim))
                    .map(table::forNodes));
        }
    }

    /** Null has the hash 0, or that of an object which stands for it. */
    private void addKept(Term key, Term hash) {
        boolean found =
                findings.addFirst(hashes(key).map(it -> table.forNodes(unlessNull(key, Term.of(Op.EQUAL, hash, it)))));
        if (found && nodes.has(key, Datum.Kind.NULL)) {
            Table objects = findings.objects();
            Stream<Term> standIns = findings.fields()
                    .flatMap(field -> Stream.concat(Stream.of(field), Vocabulary.fields(objects, field).stream()))
                    .filter(it -> objects.has(it, Datum.Kind.LEAF));
            findings.addFirst(Stream.concat(Stream.of(Term.ZERO), standIns.flatMap(this::hashes))
                    .map(it -> table.forNodes(
                            Term.of(Op.IMPLIES, Term.of(Op.EQUAL, key, Term.NULL), Term.of(Op.EQUAL, hash, it)))));
        }
    }

    private Term unlessNull(Term key, Term claim) {
        return nodes.has(key, Datum.Kind.NULL)
                ? Term.of(Op.IMPLIES, Term.of(Op.UNEQUAL, key, Term.NULL), claim)
                : claim;
    }

    private Stream<Term> hashes(Term key) {
        return functions.stream().map(function -> Term.of(Op.HASH, function, Term.THIS, key));
    }
}
