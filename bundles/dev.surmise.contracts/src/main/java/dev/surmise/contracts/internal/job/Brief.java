package dev.surmise.contracts.internal.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link ContractJob} needs to know beyond the class and the seed. The lists are as in {@code ContractTask}. */
public record Brief(
        List<String> methods,
        List<String> trusted,
        boolean train,
        @Nullable String network) {}
