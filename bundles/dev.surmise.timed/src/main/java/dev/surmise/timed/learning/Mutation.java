package dev.surmise.timed.learning;

/** The changes that a user can ask for. Where each is made is left to chance, as it is in the search. */
public enum Mutation {
    REPAIR("Repair a Failing Trace"),
    SPLIT_LOCATION("Split a Location"),
    MERGE_LOCATIONS("Merge Two Locations"),
    CLEAR_LOCATION("Clear a Location"),
    DROP_EDGE("Remove an Edge"),
    DROP_GUARD("Remove a Guard"),
    MERGE_CLOCKS("Merge Two Clocks"),
    SIMPLIFY("Simplify");

    private final String title;

    Mutation(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
