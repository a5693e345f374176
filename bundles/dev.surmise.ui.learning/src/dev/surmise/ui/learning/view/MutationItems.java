package dev.surmise.ui.learning.view;

import dev.surmise.timed.learning.Mutation;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;

/** The items of the Mutate menu. */
public final class MutationItems extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        return Stream.of(Mutation.values())
                .map(mutation -> {
                    var item = new CommandContributionItemParameter(
                            PlatformUI.getWorkbench(),
                            null,
                            LearningCommands.PREFIX + "mutate",
                            CommandContributionItem.STYLE_PUSH);
                    item.parameters = Map.of("mutation", mutation.name());
                    item.label = mutation.title();
                    return new CommandContributionItem(item);
                })
                .toArray(IContributionItem[]::new);
    }
}
