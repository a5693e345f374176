package dev.surmise.lang.internal.update;

import dev.surmise.lang.internal.Names;
import dev.surmise.lang.internal.layout.Layout;
import dev.surmise.lang.internal.layout.Role;
import dev.surmise.lang.internal.layout.Token;
import dev.surmise.lang.internal.syntax.NameList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes the written lists of one kind of name declare the wanted names. */
final class ListUpdate {
    private ListUpdate() {}

    /** New names go at the end of the last list. */
    static void apply(Draft draft, List<NameList> lists, Set<String> wanted) {
        Set<String> missing = new LinkedHashSet<>(wanted);
        lists.forEach(list -> list.getNames().forEach(name -> missing.remove(name.getName())));
        for (int i = 0; i < lists.size(); i++) {
            List<Piece> code = draft.code(lists.get(i));
            if (i == lists.size() - 1 && !missing.isEmpty()) {
                extend(code, missing, draft.lineEnding);
            }
            prune(code, wanted);
        }
    }

    private static void extend(List<Piece> code, Set<String> names, String lineEnding) {
        String indent = code.stream()
                .skip(1)
                .filter(Piece::startsLine)
                .findFirst()
                .map(Piece::indent)
                .orElse(code.get(0).indent() + Layout.CONTINUATION);
        for (String name : names) {
            Piece last = Piece.last(code);
            Token item = Token.of(Names.spell(name), Role.ITEM);
            boolean fits = last.endColumn() + (", " + item.text() + ",").length() <= Layout.WIDTH;
            code.addAll(
                    last.append(List.of(Token.of(",", Role.ATTACHED), fits ? item : item.after(lineEnding + indent))));
        }
    }

    /** The code is the keyword, and then names with commas between them. */
    private static void prune(List<Piece> code, Set<String> wanted) {
        boolean nameFollows = false;
        for (int i = code.size() - 1; i > 0; i -= 2) {
            boolean stays = wanted.contains(Names.read(code.get(i).token.text()));
            if (!stays) {
                code.get(i).remove();
            }
            if (i + 1 < code.size() && !(stays && nameFollows)) {
                code.get(i + 1).remove();
            }
            nameFollows |= stays;
        }
        if (!nameFollows) {
            code.get(0).remove();
        }
    }
}
