package dev.pannage.kafka;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.connector.kafka.sink.KafkaCommittable;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.kafka.clients.admin.TransactionDescription;
import org.apache.kafka.clients.admin.TransactionState;

/**
 * The connector's committer only logs a transaction that the brokers have aborted. This fails
 * instead.
 */
record StrictCommitter(Calls calls, Committer<KafkaCommittable> connector)
    implements Committer<KafkaCommittable> {
  private static final String ACCEPT = "accept-lost-transactions";

  /** One that has expired is aborted, and one that another producer has fenced is empty again. */
  private static final Set<TransactionState> ABORTED =
      Set.of(
          TransactionState.PREPARE_ABORT, TransactionState.COMPLETE_ABORT, TransactionState.EMPTY);

  @Override
  public void commit(Collection<CommitRequest<KafkaCommittable>> requests) {
    for (CommitRequest<KafkaCommittable> request : requests) {
      KafkaCommittable transaction = request.getCommittable();
      if (transaction.getProducer().isPresent() || isOpen(transaction.getTransactionalId())) {
        calls.run(() -> connector.commit(List.of(new Strict(request, calls))));
      } else {
        request.signalAlreadyCommitted();
      }
    }
  }

  /** Whether a restored transaction has yet to be committed. Brokers forget one after a week. */
  private boolean isOpen(String id) {
    try (Brokers brokers = new Brokers(calls)) {
      TransactionDescription found = brokers.describe(id);
      TransactionState state = found == null ? TransactionState.UNKNOWN : found.state();
      if (ABORTED.contains(state) && !Boolean.parseBoolean(calls.topic().option(ACCEPT, "false"))) {
        throw new SuppressRestartsException(
            calls.failure(
                "the rows of the last checkpoint are lost, since their transaction expired or was aborted while the stream was down; start afresh, or go on without them with SET pannage.kafka."
                    + ACCEPT
                    + " true"));
      }
      return state == TransactionState.ONGOING;
    }
  }

  @Override
  public void close() throws Exception {
    connector.close();
  }

  private record Strict(CommitRequest<KafkaCommittable> request, Calls calls)
      implements CommitRequest<KafkaCommittable> {
    @Override
    public KafkaCommittable getCommittable() {
      return request.getCommittable();
    }

    @Override
    public int getNumberOfRetries() {
      return request.getNumberOfRetries();
    }

    @Override
    public void signalFailedWithKnownReason(Throwable reason) {
      signalFailedWithUnknownReason(reason);
    }

    @Override
    public void signalFailedWithUnknownReason(Throwable reason) {
      throw new IllegalStateException(reason);
    }

    @Override
    public void retryLater() {
      request.retryLater();
    }

    @Override
    public void updateAndRetryLater(KafkaCommittable transaction) {
      request.updateAndRetryLater(transaction);
    }

    @Override
    public void signalAlreadyCommitted() {
      request.signalAlreadyCommitted();
    }
  }
}
