package dev.pannage.kafka;

import dev.pannage.exchange.Block;
import dev.pannage.topic.Kafka;
import dev.pannage.topic.ValueWriter;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.api.connector.sink2.CommitterInitContext;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaCommittable;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.sink.KafkaWriterState;
import org.apache.flink.connector.kafka.sink.TwoPhaseCommittingStatefulSink;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Writes a stream's blocks through the connector's sink, with a transaction for each task and
 * checkpoint.
 *
 * <p>Their ids start with {@code STREAM.RUN}. The first part is the same in every run, so that one
 * run can abort what a killed one left open. The second is new each time, since the connector tries
 * every id that was ever used with a prefix before it starts.
 */
final class TopicSink
    implements TwoPhaseCommittingStatefulSink<Block, KafkaWriterState, KafkaCommittable> {
  private static final long serialVersionUID = 1L;

  private final Kafka.Writing store;
  private final transient Calls calls;
  private final transient TwoPhaseCommittingStatefulSink<byte[], KafkaWriterState, KafkaCommittable>
      connector;

  TopicSink(Kafka.Writing store) {
    this.store = store;
    calls = Calls.writing(store.topic());
    connector =
        KafkaSink.<byte[]>builder()
            .setKafkaProducerConfig(Producers.settings(store.topic()))
            .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
            .setTransactionalIdPrefix(store.transactions())
            .setRecordSerializer(new Values(store.topic().name()))
            .build();
  }

  private static final class Values implements KafkaRecordSerializationSchema<byte[]> {
    private static final long serialVersionUID = 1L;
    private String topic;

    Values(String topic) {
      this.topic = topic;
    }

    @Override
    public ProducerRecord<byte[], byte[]> serialize(
        byte[] value, KafkaSinkContext context, Long time) {
      return new ProducerRecord<>(topic, value);
    }
  }

  private Object writeReplace() {
    return store;
  }

  @Override
  public PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> createWriter(
      WriterInitContext context) {
    return restoreWriter(context, List.of());
  }

  @Override
  public PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> restoreWriter(
      WriterInitContext context, Collection<KafkaWriterState> states) {
    return calls.get(
        () ->
            new RowWriter(
                new ValueWriter(store.format()),
                connector.restoreWriter(context, states),
                context.getTaskInfo().getIndexOfThisSubtask() == 0));
  }

  @Override
  public Committer<KafkaCommittable> createCommitter(CommitterInitContext context)
      throws IOException {
    return new StrictCommitter(calls, connector.createCommitter(context));
  }

  @Override
  public SimpleVersionedSerializer<KafkaCommittable> getCommittableSerializer() {
    return connector.getCommittableSerializer();
  }

  @Override
  public SimpleVersionedSerializer<KafkaWriterState> getWriterStateSerializer() {
    return connector.getWriterStateSerializer();
  }

  private final class RowWriter
      implements PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> {
    private final ValueWriter values;
    private final PrecommittingStatefulSinkWriter<byte[], KafkaWriterState, KafkaCommittable>
        records;
    private boolean sweeps;

    RowWriter(
        ValueWriter values,
        PrecommittingStatefulSinkWriter<byte[], KafkaWriterState, KafkaCommittable> records,
        boolean sweeps) {
      this.values = values;
      this.records = records;
      this.sweeps = sweeps;
    }

    @Override
    public void write(Block block, SinkWriter.Context context) {
      calls.run(() -> values.write(block, value -> records.write(value, context)));
    }

    @Override
    public void flush(boolean isLast) {
      calls.run(() -> records.flush(isLast));
    }

    @Override
    public Collection<KafkaCommittable> prepareCommit() {
      return calls.get(records::prepareCommit);
    }

    /** By the first checkpoint every task has committed what it restored, so the rest can go. */
    @Override
    public List<KafkaWriterState> snapshotState(long checkpoint) {
      if (sweeps) {
        sweeps = false;
        String run = store.transactions();
        String stream = run.substring(0, run.lastIndexOf('.') + 1);
        try (Brokers brokers = new Brokers(calls)) {
          brokers.abortOpen(id -> id.startsWith(stream) && !id.startsWith(run));
        }
      }
      return calls.get(() -> records.snapshotState(checkpoint));
    }

    @Override
    public void close() {
      calls.run(records::close);
    }
  }
}
