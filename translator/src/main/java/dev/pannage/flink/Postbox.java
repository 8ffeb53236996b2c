package dev.pannage.flink;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.operators.coordination.CoordinationRequest;
import org.apache.flink.runtime.operators.coordination.CoordinationRequestHandler;
import org.apache.flink.runtime.operators.coordination.CoordinationResponse;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.streaming.api.operators.collect.CollectCoordinationResponse;

/**
 * Holds a stream's printed lines on the JobManager until its client has them. Flink's own collect
 * sink would stall the job once the client has gone, and cannot serve a new one after a restore.
 */
final class Postbox extends Watchman implements CoordinationRequestHandler {
  private static final int CAPACITY = 2 << 20;
  private static final Duration CLIENT_PATIENCE = Duration.ofSeconds(15);

  /** From the task. An empty piece asks whether the client has all the earlier ones. */
  @SuppressWarnings("ArrayRecordComponent")
  record Offer(byte[] piece) implements CoordinationRequest {}

  /** From the client, which has printed the pieces up to a number of the box with this name. */
  record Take(String box, long printed) implements CoordinationRequest {}

  /** From a client that is busy printing. */
  record Alive() implements CoordinationRequest {}

  /** The answer to an offer. */
  enum Verdict {
    TAKEN,
    WAIT,
    /** The answer holds the pieces that the client has not taken. */
    NO_CLIENT
  }

  record Provider(OperatorID getOperatorId) implements OperatorCoordinator.Provider {
    @Override
    public OperatorCoordinator create(Context context) {
      return new Postbox(context);
    }
  }

  private final String name = UUID.randomUUID().toString();
  private final Deque<byte[]> pieces = new ArrayDeque<>();
  private long received;
  private long heldBytes;
  private long clientSeenNanos = System.nanoTime();

  private Postbox(Context context) {
    super(context);
  }

  @Override
  public CompletableFuture<CoordinationResponse> handleCoordinationRequest(
      CoordinationRequest request) {
    if (request instanceof Offer offer) {
      return receive(offer.piece());
    }
    clientSeenNanos = System.nanoTime();
    if (!(request instanceof Take take)) {
      return answer(name, List.of());
    }
    while (take.box().equals(name) && received - pieces.size() < take.printed()) {
      heldBytes -= pieces.removeFirst().length;
    }
    return answer(name, pieces);
  }

  private CompletableFuture<CoordinationResponse> receive(byte[] piece) {
    if (System.nanoTime() - clientSeenNanos > CLIENT_PATIENCE.toNanos()) {
      List<byte[]> left = List.copyOf(pieces);
      pieces.clear();
      heldBytes = 0;
      return answer(Verdict.NO_CLIENT.name(), left);
    }
    if (heldBytes > (piece.length == 0 ? 0 : CAPACITY)) {
      return answer(Verdict.WAIT.name(), List.of());
    }
    if (piece.length > 0) {
      pieces.addLast(piece);
      heldBytes += piece.length;
      received++;
    }
    return answer(Verdict.TAKEN.name(), List.of());
  }

  /** Flink's RPC can carry only its own classes back, and this is its only answer. */
  private CompletableFuture<CoordinationResponse> answer(String word, Collection<byte[]> content) {
    List<byte[]> sized =
        content.stream()
            .map(
                piece ->
                    ByteBuffer.allocate(Integer.BYTES + piece.length)
                        .putInt(piece.length)
                        .put(piece)
                        .array())
            .toList();
    return CompletableFuture.completedFuture(
        new CollectCoordinationResponse(word, received, new ArrayList<>(sized)));
  }

  static List<byte[]> piecesOf(CollectCoordinationResponse answer) throws IOException {
    return answer.getResults(BytePrimitiveArraySerializer.INSTANCE);
  }
}
