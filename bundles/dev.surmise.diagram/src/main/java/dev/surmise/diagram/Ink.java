package dev.surmise.diagram;

/** What a colour is for. Files use these light values, and a view may have its own. */
public enum Ink {
    PAPER("#ffffff"),
    TEXT("#1c2733"),
    LINE("#75818f"),
    LABEL("#f4f6f9"),
    LOCATION("#e6eefb"),
    BORDER("#4a6796"),
    INPUT("#0958c8"),
    OUTPUT("#b04c00"),
    GUARD("#007670"),
    RESET("#66707c"),
    SELECTION("#2b7de9"),
    PATH("#8a3fd1"),
    FAILURE("#cf222e"),
    NEW("#1a8f3c"),
    CHANGED("#b58900"),
    REMOVED("#98a0aa");

    private final String hex;

    Ink(String hex) {
        this.hex = hex;
    }

    public String hex() {
        return hex;
    }
}
