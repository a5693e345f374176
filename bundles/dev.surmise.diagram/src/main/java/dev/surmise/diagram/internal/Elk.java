package dev.surmise.diagram.internal;

import dev.surmise.core.Cancellation;
import dev.surmise.diagram.Box;
import dev.surmise.diagram.Point;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.NodeLabelPlacement;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Our settings for ELK's layered algorithm. */
final class Elk {
    /** Up to this many arrows, the slower and tidier strategies are quick enough to follow typing. */
    private static final int SMALL = 300;

    /** ELK recurses along paths, and a long one overflows a usual stack. */
    private static final long STACK_BYTES = 64L << 20;

    static {
        // ELK finds algorithms with ServiceLoader, which does not see other bundles.
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    private Elk() {}

    static void layOut(ElkNode root, Cancellation cancellation) {
        boolean small = root.getContainedEdges().size() <= SMALL;
        root.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        root.setProperty(LayeredOptions.PADDING, new ElkPadding(16));
        root.setProperty(LayeredOptions.THOROUGHNESS, small ? 10 : 2);
        root.setProperty(
                LayeredOptions.NODE_PLACEMENT_STRATEGY,
                small ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF);
        root.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.NONE);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE, 24.0);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 22.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE, 14.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 18.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 12.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 9.0);
        root.setProperty(LayeredOptions.SPACING_LABEL_NODE, 0.0);
        root.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 32.0);
        root.setProperty(LayeredOptions.ASPECT_RATIO, 0.8);
        try {
            CompletableFuture.runAsync(
                            () -> new LayeredLayoutProvider().layout(root, new Monitor(cancellation)),
                            task -> new Thread(null, task, "Surmise layout", STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof CancellationException cancelled ? cancelled : e;
        }
    }

    /** Keeps room on the edge itself, so that no reader has to guess which line a label belongs to. */
    static ElkLabel reserveOn(ElkEdge edge, Card card) {
        ElkLabel label = ElkGraphUtil.createLabel("card", edge);
        label.setDimensions(card.width(), card.height());
        label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
        return label;
    }

    static void keepStraight(ElkEdge edge) {
        edge.setProperty(LayeredOptions.PRIORITY_STRAIGHTNESS, 3);
    }

    static void reserveBeside(ElkNode node, int side, double width, double height) {
        ElkLabel label = ElkGraphUtil.createLabel("loop", node);
        label.setDimensions(width, height);
        label.setProperty(
                LayeredOptions.NODE_LABELS_PLACEMENT,
                EnumSet.of(
                        NodeLabelPlacement.OUTSIDE,
                        NodeLabelPlacement.V_CENTER,
                        side > 0 ? NodeLabelPlacement.H_RIGHT : NodeLabelPlacement.H_LEFT));
    }

    static Box box(ElkShape shape) {
        return new Box(shape.getX(), shape.getY(), shape.getWidth(), shape.getHeight());
    }

    static List<Point> route(ElkEdge edge) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Point> route = new ArrayList<>();
        route.add(new Point(section.getStartX(), section.getStartY()));
        section.getBendPoints().forEach(bend -> route.add(new Point(bend.getX(), bend.getY())));
        route.add(new Point(section.getEndX(), section.getEndY()));
        return route;
    }

    /** Throws, because ELK would answer a cancellation with half a layout. */
    private static final class Monitor extends BasicProgressMonitor {
        private final Cancellation cancellation;

        Monitor(Cancellation cancellation) {
            this.cancellation = cancellation;
        }

        @Override
        public boolean isCanceled() {
            if (cancellation.requested()) {
                throw new CancellationException();
            }
            return false;
        }
    }
}
