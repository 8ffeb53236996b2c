package dev.pannage.flink;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.Buffer;
import dev.pannage.exchange.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.operators.coordination.CoordinationRequestGateway;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.collect.CollectCoordinationResponse;
import org.jspecify.annotations.Nullable;

/** The client's end of a stream's DUMPs: it empties their {@link Postbox}es, and prints. */
final class PostReader {
  private static final long IDLE_MILLIS = 100;

  private final DumpSinks out;
  private final List<Route> routes = new ArrayList<>();
  private final Thread thread = new Thread(this::read, "Pannage DUMP reader");
  private @Nullable CoordinationRequestGateway job;
  private volatile boolean isStopped;

  private static final class Route {
    final String uid;
    final Buffer unfinishedLine = new Buffer();
    Postbox.Take next = new Postbox.Take("", 0);

    Route(String uid) {
      this.uid = uid;
    }
  }

  PostReader(DumpSinks out) {
    this.out = out;
  }

  void add(DataStream<Block> lines, String name) {
    // The uid goes into a URL as it is.
    Route route = new Route("pannage-client-" + routes.size());
    routes.add(route);
    DumpSinks.pieces(lines, lines.getParallelism(), name)
        .transform("To the client", Types.VOID, new Poster())
        .uid(route.uid)
        .setParallelism(1);
  }

  void start(JobClient submitted) {
    if (!routes.isEmpty()) {
      job = (CoordinationRequestGateway) submitted;
      thread.setDaemon(true);
      thread.start();
    }
  }

  void keepAlive() {
    for (Route route : routes) {
      Future<?> unused =
          requireNonNull(job).sendCoordinationRequest(route.uid, new Postbox.Alive());
    }
  }

  /** The job ends only when all its lines have been printed, so nothing is left to wait for. */
  void stop() {
    isStopped = true;
  }

  private void read() {
    try {
      while (!isStopped) {
        boolean isIdle = true;
        for (Route route : routes) {
          isIdle &= !take(route);
        }
        Thread.sleep(isIdle ? IDLE_MILLIS : 0);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean take(Route route) throws InterruptedException {
    try {
      CollectCoordinationResponse answer =
          (CollectCoordinationResponse)
              requireNonNull(job).sendCoordinationRequest(route.uid, route.next).get();
      route.next = new Postbox.Take(answer.getVersion(), answer.getLastCheckpointedOffset());
      List<byte[]> pieces = Postbox.piecesOf(answer);
      Buffer held = route.unfinishedLine;
      for (byte[] piece : out.outputFailure() == null ? pieces : List.<byte[]>of()) {
        held.put(piece, 0, piece.length);
        // The lines of several DUMPs must not mix.
        if (piece[piece.length - 1] == '\n') {
          out.print(held.bytes, held.size);
          held.clear();
        }
      }
      return !pieces.isEmpty();
    } catch (ExecutionException | IOException e) {
      return false; // The job is starting or has ended, or the output has kept its own failure.
    }
  }
}
