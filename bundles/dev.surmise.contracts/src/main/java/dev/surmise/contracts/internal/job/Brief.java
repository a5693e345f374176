package dev.surmise.contracts.internal.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link ContractJob} needs to know beyond the class and the seed. The lists are as in {@code ContractTask}.
 *
 * @param searchMillis how long the search for tests may take, so that slow code leaves time for contracts
 */
public record Brief(
        List<String> methods,
        List<String> trusted,
        boolean train,
        @Nullable String network,
        long searchMillis) {}
