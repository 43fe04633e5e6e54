package org.mortise.server;

import io.grpc.InsecureServerCredentials;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.NettyServerBuilder;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.mortise.model.MortiseException;
import org.mortise.remote.ServerAddress;
import org.mortise.remote.wire.Protocol;

/** The port of a server, with its encryption and its limits. */
final class Listening {
    private static final int MOST_CALLS_PER_CONNECTION = 256;
    private static final int MOST_HEADER_BYTES = 16 << 10;

    /** What a call may have waiting to be sent. With gRPC's 32 KiB, making rows and sending would take turns. */
    private static final int BYTES_AHEAD = 2 << 20;

    /** How much of that goes to the socket at once. In Netty's 64 KiB, sending takes up to twice as long. */
    private static final int WRITE_BYTES = 512 << 10;

    /** Chunks of 16 MiB. With gRPC's 2 MiB, each large result has chunks allocated, cleared and freed again. */
    private static final int CHUNK_ORDER = 11;

    private static final int MOST_ARENAS = 4;
    private static final ByteBufAllocator BUFFERS = new PooledByteBufAllocator(
            true,
            0,
            Math.min(Runtime.getRuntime().availableProcessors(), MOST_ARENAS),
            PooledByteBufAllocator.defaultPageSize(),
            CHUNK_ORDER,
            PooledByteBufAllocator.defaultSmallCacheSize(),
            PooledByteBufAllocator.defaultNormalCacheSize(),
            false);

    private Listening() {}

    static NettyServerBuilder as(Settings settings) {
        InetSocketAddress address = new InetSocketAddress(settings.host(), settings.port());
        if (address.isUnresolved()) {
            throw new MortiseException("this machine has no address " + settings.host());
        }
        long ping = Protocol.PING.toSeconds();
        return settings.tls()
                .map(tls -> encrypted(address, tls))
                .orElseGet(() -> NettyServerBuilder.forAddress(
                        new InetSocketAddress(
                                new ServerAddress(settings.host(), 0, false)
                                        .loopback()
                                        .orElseThrow(),
                                settings.port()),
                        InsecureServerCredentials.create()))
                .maxInboundMessageSize(Protocol.MOST_REQUEST_BYTES)
                .maxInboundMetadataSize(MOST_HEADER_BYTES)
                .maxConcurrentCallsPerConnection(MOST_CALLS_PER_CONNECTION)
                .keepAliveTime(ping, TimeUnit.SECONDS)
                .keepAliveTimeout(ping, TimeUnit.SECONDS)
                .permitKeepAliveTime(ping / 2, TimeUnit.SECONDS)
                .permitKeepAliveWithoutCalls(true)
                .withChildOption(
                        ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(WRITE_BYTES / 2, WRITE_BYTES))
                .withChildOption(ChannelOption.ALLOCATOR, BUFFERS)
                .intercept(new WorkingAhead());
    }

    private static final class WorkingAhead implements ServerInterceptor {
        @Override
        public <Q, R> ServerCall.Listener<Q> interceptCall(
                ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
            call.setOnReadyThreshold(BYTES_AHEAD);
            return next.startCall(call, headers);
        }
    }

    private static NettyServerBuilder encrypted(InetSocketAddress address, Settings.Tls tls) {
        try {
            return NettyServerBuilder.forAddress(
                    address,
                    TlsServerCredentials.create(
                            tls.certificate().toFile(), tls.key().toFile()));
        } catch (IOException | IllegalArgumentException failure) {
            throw new MortiseException(
                    "cannot use " + tls.certificate() + " and " + tls.key()
                            + "; TLS needs a certificate and its unencrypted PKCS #8 key, each in PEM form",
                    failure);
        }
    }
}
