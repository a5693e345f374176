package dev.surmise.lang.internal.scanning;

import java.util.List;

/** Moves through lexemes, gives each the use that it is taken for, and notes what is asked for at the end. */
final class Cursor {
    static final List<String> MEMBERS =
            List.of("system", "inputs", "outputs", "clocks", "initial", "location", "scenario");

    final Expected expected = new Expected();
    private final List<Lexeme> code;
    private int index;

    /** After a fault, nothing fits on the rest of its line. */
    private boolean lost;

    Cursor(List<Lexeme> code) {
        this.code = code;
    }

    int index() {
        return index;
    }

    List<Lexeme> since(int start) {
        return code.subList(start, index);
    }

    Lexeme peek(int ahead) {
        return code.get(Math.min(index + ahead, code.size() - 1));
    }

    boolean atEnd() {
        return index == code.size() - 1;
    }

    void skip() {
        index++;
        lost = atEnd() && !peek(0).startsLine();
    }

    /** Says that such a statement could start here. */
    void allow(Part.Type type) {
        if (listening()) {
            expected.starts().add(type);
        }
    }

    /** Takes a keyword or a symbol. */
    boolean word(String word) {
        if (listening()) {
            expected.words().add(word);
        }
        return peek(0).is(word) && !atMarked(0) && take(peek(0).canBeName ? Use.KEYWORD : Use.OTHER);
    }

    boolean declaration(Use use) {
        boolean found = atName();
        peek(0).declares = found;
        return found && take(use);
    }

    boolean reference(Use use) {
        expect(use);
        return atName() && take(use);
    }

    /** Takes an input with its ?, or an output with its !. */
    boolean marked(Use use) {
        expect(use);
        return peek(0).canBeName
                && peek(1).is(use.mark())
                && take(use)
                && take(use == Use.INPUT ? Use.INPUT_MARK : Use.OUTPUT_MARK);
    }

    boolean time() {
        expect(Use.TIME);
        return peek(0).use() == Use.TIME && take(Use.TIME);
    }

    boolean string() {
        return atString(0) && take(Use.OTHER);
    }

    boolean atString(int ahead) {
        return peek(ahead).canBeName && peek(ahead).text().startsWith("\"");
    }

    boolean atBlock() {
        return peek(0).is("automaton") && peek(1).canBeName && peek(2).is("{");
    }

    /** Whether a line of a block starts here, where the statement before it has ended. */
    boolean atMember() {
        return peek(0).canBeName && MEMBERS.contains(peek(0).text()) && peek(1).canBeName;
    }

    /** No word is reserved, so only what follows tells a name from the start of the next statement. */
    private boolean atName() {
        boolean nextLine = peek(0).startsLine()
                && atMember()
                && !peek(1).startsLine()
                && !MEMBERS.contains(peek(1).text())
                && !List.of("resolution", "unit").contains(peek(1).text())
                && !atMarked(1);
        return peek(0).canBeName && !atMarked(0) && !nextLine;
    }

    private boolean atMarked(int ahead) {
        return peek(ahead).canBeName
                && (peek(ahead + 1).is("?") || peek(ahead + 1).is("!"));
    }

    private void expect(Use use) {
        if (listening()) {
            expected.uses().add(use);
        }
    }

    /** Stops noting, because the text ends inside a statement and so no other can start. */
    void giveUp() {
        lost |= atEnd();
    }

    private boolean listening() {
        return atEnd() && !lost;
    }

    private boolean take(Use use) {
        peek(0).use = use;
        index++;
        return true;
    }
}
