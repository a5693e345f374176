package dev.surmise.worker.internal.protocol;

import dev.surmise.worker.Launch;
import dev.surmise.worker.SystemFailure;
import dev.surmise.worker.SystemSource;
import dev.surmise.worker.internal.process.Conversation;
import dev.surmise.worker.internal.process.TcpPipe;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;

/** A program that is already running, and talks over TCP. */
public record ConnectionDialect(SystemSource.Connection program, Launch launch) implements ProgramDialect {
    @Override
    public String subject() {
        return "The system at " + Quotes.printable(program.address());
    }

    @Override
    public Conversation start() throws IOException {
        InetSocketAddress endpoint = SystemSource.Connection.endpoint(program.address())
                .orElseThrow(() -> new IOException("that is no HOST:PORT."));
        TcpPipe pipe = TcpPipe.connect(endpoint, launch.answerTimeout(), launch.cancellation());
        return new Conversation(pipe, pipe, launch);
    }

    @Override
    public String notStarted(IOException cause) {
        if (cause instanceof UnknownHostException) {
            return "could not be reached: there is no such host.";
        } else if (cause instanceof SocketTimeoutException) {
            return "did not accept the connection in time. Is a firewall in the way?";
        }
        return "could not be reached: " + cause.getMessage()
                + (cause instanceof ConnectException ? ". Is it running, and listening on that port?" : "");
    }

    @Override
    public SystemFailure gone(Conversation.Gone gone, String request) {
        return gone.answeredOnce()
                ? new SystemFailure(
                        SystemFailure.Kind.EXIT, subject() + " dropped the connection while " + activity(request) + ".")
                : new SystemFailure(
                        SystemFailure.Kind.CANNOT_START,
                        subject()
                                + " dropped the connection before its first answer. Does it speak the line protocol?");
    }

    @Override
    public String hangAdvice(String request) {
        String usual = ProgramDialect.super.hangAdvice(request);
        return request.equals("inputs") ? usual + " Is it busy with another client?" : usual;
    }

    @Override
    public String otherOutputAdvice() {
        return "The connection must carry nothing else.";
    }
}
