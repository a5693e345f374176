package examples;

import dev.surmise.api.Input;
import dev.surmise.api.Outputs;
import dev.surmise.api.VirtualTime;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.concurrent.TimeUnit;

/** Netty's IdleStateHandler, which reports a minute without reading and 25 seconds without writing. */
public class IdleAdapter {
    private final VirtualTime time;
    private final EmbeddedChannel channel;

    public IdleAdapter(Outputs outputs, VirtualTime time) {
        this.time = time;
        channel = new EmbeddedChannel(new IdleStateHandler(60, 25, 0), new ChannelInboundHandlerAdapter() {
            @Override
            public void userEventTriggered(ChannelHandlerContext context, Object event) {
                outputs.emit(((IdleStateEvent) event).state());
            }
        });
        runTimers();
    }

    @Input
    public void read() {
        channel.writeInbound("data");
    }

    @Input
    public void write() {
        channel.writeOutbound("data");
    }

    /** An embedded channel has no thread. It runs its timers when asked, and says how soon the next is due. */
    private void runTimers() {
        time.schedule(this::runTimers, channel.runScheduledPendingTasks(), TimeUnit.NANOSECONDS);
    }
}
