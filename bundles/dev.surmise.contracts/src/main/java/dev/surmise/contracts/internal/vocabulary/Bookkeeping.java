package dev.surmise.contracts.internal.vocabulary;

import dev.surmise.contracts.internal.checks.Datum;
import dev.surmise.contracts.internal.terms.Table;
import dev.surmise.contracts.internal.terms.Term;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Fields that say nothing about whether an object is valid. */
public final class Bookkeeping {
    private Bookkeeping() {}

    /** By the JDK's custom it counts changes, and only that it changes is of interest. */
    public static boolean isChangeCounter(String field) {
        return field.equals("modCount");
    }

    /** A collection that only shows its owner, such as a map's keys. It is made when first asked for. */
    public static boolean isView(Datum value, Datum owner) {
        return value.kind() == Datum.Kind.OBJECT
                && value.original()
                        .filter(it -> it instanceof Collection<?> || it instanceof Map<?, ?>)
                        .map(Object::getClass)
                        .filter(type -> (type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers()))
                                || value.parts().stream().anyMatch(owner::isSameAs))
                        .isPresent()
                && !value.fieldNames().equals(owner.fieldNames());
    }

    /** The fields of some objects that hold one. */
    public static List<Term> views(Table objects) {
        return Vocabulary.fields(objects, Term.THIS).stream()
                .filter(field ->
                        objects.rows().stream().anyMatch(row -> isView(row.value(field), row.value(Term.THIS))))
                .toList();
    }
}
