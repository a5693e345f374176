package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.internal.Patterns;

/** The rules of Surmise.xtext for a regex block. Each takes what fits, and says whether that was all. */
record RegexLines(Cursor at) {
    boolean header() {
        return at.word("regex") && at.declaration(Use.REGEX) && (!at.word("=") || at.pattern()) && at.word("{");
    }

    boolean oracle() {
        boolean keyword = at.atEnd() || !(at.peek(1).is(".") || at.peek(1).is("#"));
        if (keyword && (at.word("java") || at.word("command") || at.word("url"))) {
            return at.string();
        }
        return (keyword && at.word("like"))
                ? at.pattern()
                : at.separated(".", () -> at.reference(Use.CLASS)) && at.word("#") && at.reference(Use.METHOD);
    }

    boolean mode() {
        for (String mode : Patterns.MODES) {
            if (at.word(mode)) {
                return true;
            }
        }
        return at.reference(Use.OTHER);
    }

    boolean example() {
        if (at.word("accepts") || at.word("rejects")) {
            return strings();
        }
        if (at.word("match")) {
            return at.string() && at.word("->") && at.string();
        }
        if (at.word("split")) {
            return at.string() && (!at.word("limit") || limit()) && at.word("->") && (at.word("nothing") || strings());
        }
        return at.word("replace") && at.string() && at.word("with") && at.string() && at.word("->") && at.string();
    }

    private boolean limit() {
        at.word("-");
        return at.number();
    }

    private boolean strings() {
        return at.separated(",", at::string);
    }
}
