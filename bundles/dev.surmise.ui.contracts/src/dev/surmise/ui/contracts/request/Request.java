package dev.surmise.ui.contracts.request;

import dev.surmise.contracts.ContractTask;
import dev.surmise.ui.change.ResultFile;
import dev.surmise.ui.testgen.request.TestFolder;
import java.util.Optional;
import org.eclipse.jdt.core.IType;

/**
 * What the dialog was told.
 *
 * @param networkFile present if the task is to train a network
 */
public record Request(IType type, ContractTask task, TestFolder folder, Optional<ResultFile> networkFile) {}
