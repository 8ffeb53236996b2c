package dev.pannage.kafka;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.exchange.Block;
import dev.pannage.io.Commit;
import dev.pannage.io.Owner;
import dev.pannage.io.StagedFolder;
import dev.pannage.io.StoreSink;
import dev.pannage.topic.Kafka;
import dev.pannage.topic.ValueWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.kafka.sink.internal.FlinkKafkaInternalProducer;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.util.IOUtils;
import org.apache.kafka.clients.admin.TransactionDescription;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/**
 * Writes a batch job's blocks to a topic. Each attempt of a task leaves one transaction open, and
 * the JobManager commits those of the attempts that finished once the whole job has succeeded.
 */
final class TopicStore implements StoreSink {
  private static final long serialVersionUID = 1L;
  private static final Duration TIME_TO_ABORT = Duration.ofSeconds(2);

  /**
   * What each STORE is to commit. Flink finalizes another copy of the sink than the one that
   * publishes.
   */
  private static final Map<String, Map<String, TransactionDescription>> FINISHED =
      new ConcurrentHashMap<>();

  private final Kafka.Writing store;
  private final transient Calls calls;
  private transient @Nullable ValueWriter values;
  private transient @Nullable FlinkKafkaInternalProducer<byte[], byte[]> producer;
  private transient volatile @Nullable Exception refusal;

  TopicStore(Kafka.Writing store) {
    this.store = store;
    calls = Calls.writing(store.topic());
  }

  private Object writeReplace() {
    return store;
  }

  @Override
  public @Nullable StagedFolder folder() {
    return null;
  }

  @Override
  public void configure(Configuration parameters) {}

  private String idsOf(int task) {
    return store.transactions() + "-" + task + "-";
  }

  /**
   * If the job lives in one process, the id names it, so that the next run can tell when it has
   * died.
   */
  @Override
  public void open(InitializationContext task) {
    String own = idsOf(task.getTaskNumber());
    if (task.getAttemptNumber() > 0) {
      try (Brokers brokers = new Brokers(calls)) {
        brokers.abortOpen(id -> id.startsWith(own));
      }
    }
    String id =
        own
            + task.getAttemptNumber()
            + (Owner.ofThisProcess().equals(store.submitter()) ? store.submitter() : "");
    calls.run(
        () -> {
          values = new ValueWriter(store.format());
          producer = new FlinkKafkaInternalProducer<>(Producers.settings(store.topic()), id);
          producer.initTransactions();
          producer.beginTransaction();
        });
  }

  @Override
  public void writeRecord(Block block) {
    FlinkKafkaInternalProducer<byte[], byte[]> open = requireNonNull(producer);
    Callback outcome = (sent, failure) -> refusal = refusal == null ? failure : refusal;
    calls.run(
        () -> {
          throwRefusal();
          requireNonNull(values)
              .write(
                  block,
                  value -> {
                    Future<RecordMetadata> unused =
                        open.send(new ProducerRecord<>(store.topic().name(), value), outcome);
                  });
        });
  }

  private void throwRefusal() throws Exception {
    Exception first = refusal;
    if (first != null) {
      throw first;
    }
  }

  @Override
  public void finish() {
    FlinkKafkaInternalProducer<byte[], byte[]> open = requireNonNull(producer);
    calls.run(
        () -> {
          open.flush();
          throwRefusal();
          open.close(Duration.ZERO);
        });
  }

  /** Given time, a producer aborts its transaction. One that has finished is closed already. */
  @Override
  public void close() {
    FlinkKafkaInternalProducer<byte[], byte[]> open = producer;
    if (open != null) {
      IOUtils.closeQuietly(() -> open.close(TIME_TO_ABORT));
    }
  }

  @Override
  public void finalizeGlobal(FinalizationContext finished) {
    Map<String, TransactionDescription> open = new LinkedHashMap<>();
    try (Brokers brokers = new Brokers(calls)) {
      for (int task = 0; task < finished.getParallelism(); task++) {
        String plain = idsOf(task) + finished.getFinishedAttempt(task);
        String id = brokers.describe(plain) == null ? plain + store.submitter() : plain;
        TransactionDescription transaction = brokers.describe(id);
        if (transaction != null && transaction.state() == TransactionState.ONGOING) {
          open.put(id, transaction);
        } else if (transaction == null || transaction.state() != TransactionState.EMPTY) {
          throw new SuppressRestartsException(
              calls.failure(
                  "a transaction expired before the job had ended; raise kafka.transaction.timeout.ms, and the brokers' transaction.max.timeout.ms"));
        }
      }
    }
    FINISHED.put(store.transactions(), open);
    Commit.ready(requireNonNull(store.commit()));
  }

  @Override
  public void published() {
    requireNonNull(FINISHED.remove(store.transactions()))
        .forEach((id, transaction) -> calls.run(() -> commit(id, transaction)));
  }

  private void commit(String id, TransactionDescription transaction) {
    try (FlinkKafkaInternalProducer<byte[], byte[]> resumed =
        new FlinkKafkaInternalProducer<>(Producers.settings(store.topic()), id)) {
      resumed.resumeTransaction(transaction.producerId(), (short) transaction.producerEpoch());
      resumed.commitTransaction();
    }
  }

  @Override
  public void abort() {
    boolean isInterrupted = Thread.interrupted();
    try (Brokers brokers = Brokers.impatient(store.topic(), calls)) {
      brokers.abortOpen(id -> id.startsWith(store.transactions()));
    } catch (DataException secondFailure) {
      // It would hide the failure of the job, and the transactions expire by themselves.
    } finally {
      if (isInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
