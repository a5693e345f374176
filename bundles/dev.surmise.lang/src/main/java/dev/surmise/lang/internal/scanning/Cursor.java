package dev.surmise.lang.internal.scanning;

import dev.surmise.lang.internal.Keywords;
import dev.surmise.lang.internal.Patterns;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Moves through lexemes, gives each the use that it is taken for, and notes what is asked for at the end. */
final class Cursor {

    final Expected expected = new Expected();
    private final List<Lexeme> code;
    private int index;
    private List<String> members = Keywords.OF_AUTOMATON;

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

    /** Takes the word before the = of a rule. */
    boolean ruleHead() {
        peek(0).declares = atWord() && peek(1).is("=");
        return peek(0).declares && take(Use.RULE) && take(Use.OTHER);
    }

    /** Takes the use of a rule, which a ? may follow. */
    boolean rule() {
        expect(Use.RULE);
        return atWord() && !peek(1).is("=") && !atBlock() && take(Use.RULE);
    }

    private boolean atWord() {
        return peek(0).canBeName && !atString(0);
    }

    boolean time() {
        expect(Use.TIME);
        return peek(0).use() == Use.TIME && take(Use.TIME);
    }

    boolean string() {
        return atString(0) && take(Use.OTHER);
    }

    boolean separated(String separator, BooleanSupplier item) {
        do {
            if (!item.getAsBoolean()) {
                return false;
            }
        } while (word(separator));
        return true;
    }

    boolean pattern() {
        return string() || (peek(0).use() == Use.PATTERN && Patterns.isClosed(peek(0).text()) && take(Use.PATTERN));
    }

    /** Takes a number that is no time. */
    boolean number() {
        return peek(0).use() == Use.TIME && take(Use.OTHER);
    }

    /** Says which words start the lines of the block that begins. */
    void enter(List<String> words) {
        members = words;
    }

    boolean atString(int ahead) {
        return peek(ahead).canBeName && peek(ahead).text().startsWith("\"");
    }

    boolean atBlock() {
        boolean regex = peek(0).is("regex");
        return (regex || peek(0).is("automaton") || peek(0).is("grammar"))
                && peek(1).canBeName
                && (peek(2).is("{") || (regex && peek(2).is("=")));
    }

    /** Whether a line of a block starts here, where the statement before it has ended. */
    boolean atMember() {
        return peek(0).canBeName && members.contains(peek(0).text()) && peek(1).canBeName;
    }

    /** No word is reserved, so only what follows tells a name from the start of the next statement. */
    private boolean atName() {
        boolean nextLine = peek(0).startsLine()
                && atMember()
                && !peek(1).startsLine()
                && !members.contains(peek(1).text())
                && !List.of("resolution", "unit", "tolerance", "seen").contains(peek(1).text())
                && !atMarked(1)
                && !atSilentEdge(1);
        return peek(0).canBeName && !atMarked(0) && !nextLine;
    }

    private boolean atSilentEdge(int ahead) {
        return peek(ahead).is("when")
                && (peek(ahead + 1).is("true") || peek(ahead + 2).is(">="));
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
