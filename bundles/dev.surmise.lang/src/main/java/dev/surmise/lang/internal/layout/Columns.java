package dev.surmise.lang.internal.layout;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Where the guards, resets, targets and counts of a location's edges start, counted from the start of an edge. */
public record Columns(Map<Role, Integer> starts) {
    public static final Columns NONE = new Columns(Map.of());

    /** The narrowest columns that hold these edges, or none if a line would then be too long. */
    public static Columns fitting(List<Token> edges) {
        Map<Role, Integer> widths = new EnumMap<>(Role.class);
        Role cell = Role.EDGE;
        int width = 0;
        for (Token token : edges) {
            if (token.role() == Role.EDGE || token.role().startsColumn()) {
                cell = token.role();
                width = 0;
            }
            if (token.role() != Role.COMMENT) {
                width += token.width();
                widths.merge(cell, width, Math::max);
            }
        }
        Map<Role, Integer> starts = new EnumMap<>(Role.class);
        int total = 0;
        for (Map.Entry<Role, Integer> column : widths.entrySet()) {
            starts.put(column.getKey(), total);
            total += column.getValue();
        }
        return total + 2 * Layout.INDENT.length() > Layout.WIDTH ? NONE : new Columns(starts);
    }

    /** The white space before a token, when its edge is so wide already. */
    public String pad(Role role, int width) {
        return role.startsColumn() ? " ".repeat(Math.max(1, starts.getOrDefault(role, 0) - width)) : role.space();
    }
}
