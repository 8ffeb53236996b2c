package dev.pannage.kafka;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.topic.Topic;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListTransactionsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TransactionDescription;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.TransactionalIdNotFoundException;
import org.jspecify.annotations.Nullable;

/** Asks a topic's brokers about it, and about transactions. */
final class Brokers implements AutoCloseable {
  private static final String MAX_TIMEOUT = "transaction.max.timeout.ms";

  /**
   * The most that brokers allow by default. A longer one keeps readers waiting longer after a kill.
   */
  private static final long USUAL_TIMEOUT_MILLIS = 15 * 60_000;

  private static final String IMPATIENT_MILLIS = "10000";

  private final Topic topic;
  private final Calls calls;
  private final Admin admin;

  Brokers(Calls calls) {
    this(calls.topic(), calls);
  }

  private Brokers(Topic topic, Calls calls) {
    this.topic = topic;
    this.calls = calls;
    admin = calls.get(() -> Admin.create(topic.client(Map.of())));
  }

  /** For the checks before a job, which someone is waiting for. */
  static Brokers impatient(Topic topic, Calls calls) {
    Properties set =
        topic.client(Map.of(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, IMPATIENT_MILLIS));
    String millis = set.getProperty(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG);
    return new Brokers(
        topic
            .withDefault(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, millis)
            .withDefault(
                AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG,
                set.getProperty(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, millis)),
        calls);
  }

  <T> T await(Future<T> answer) {
    return calls.get(answer::get);
  }

  Set<TopicPartition> partitions() {
    return partitions(admin, calls);
  }

  static Set<TopicPartition> partitions(Admin admin, Calls calls) {
    String name = calls.topic().name();
    return calls.get(
        () ->
            requireNonNull(admin.describeTopics(List.of(name)).allTopicNames().get().get(name))
                .partitions()
                .stream()
                .map(each -> new TopicPartition(name, each.partition()))
                .collect(Collectors.toSet()));
  }

  /**
   * The latest offset is that of the first open transaction, unless uncommitted records are read.
   */
  Future<Map<TopicPartition, Long>> offsets(
      Collection<TopicPartition> partitions, OffsetSpec which) {
    boolean readsAll =
        "read_uncommitted"
            .equals(topic.client(Map.of()).get(ConsumerConfig.ISOLATION_LEVEL_CONFIG));
    return admin
        .listOffsets(
            partitions.stream().collect(Collectors.toMap(each -> each, each -> which)),
            new ListOffsetsOptions(
                readsAll ? IsolationLevel.READ_UNCOMMITTED : IsolationLevel.READ_COMMITTED))
        .all()
        .thenApply(
            found ->
                found.entrySet().stream()
                    .collect(
                        Collectors.toMap(Map.Entry::getKey, each -> each.getValue().offset())));
  }

  /** The usual timeout, or less if a broker allows less. */
  long transactionTimeout() {
    Node any = await(admin.describeCluster().nodes()).iterator().next();
    ConfigResource broker = new ConfigResource(ConfigResource.Type.BROKER, any.idString());
    try {
      ConfigEntry most =
          requireNonNull(await(admin.describeConfigs(List.of(broker)).all()).get(broker))
              .get(MAX_TIMEOUT);
      return most == null
          ? USUAL_TIMEOUT_MILLIS
          : Math.min(USUAL_TIMEOUT_MILLIS, Long.parseLong(most.value()));
    } catch (DataException notAllowedToAsk) {
      return USUAL_TIMEOUT_MILLIS;
    }
  }

  /** Null if the brokers do not know the id, or no longer. */
  @Nullable TransactionDescription describe(String transaction) {
    return calls
        .get(
            () -> {
              try {
                return Optional.of(
                    admin
                        .describeTransactions(List.of(transaction))
                        .description(transaction)
                        .get());
              } catch (ExecutionException e) {
                if (e.getCause() instanceof TransactionalIdNotFoundException) {
                  return Optional.<TransactionDescription>empty();
                }
                throw e;
              }
            })
        .orElse(null);
  }

  /**
   * Aborts the open transactions with such ids, which would keep readers waiting until they expire.
   */
  void abortOpen(Predicate<String> ids) {
    ListTransactionsOptions open =
        new ListTransactionsOptions().filterStates(List.of(TransactionState.ONGOING));
    List<String> found =
        await(admin.listTransactions(open).all()).stream()
            .map(TransactionListing::transactionalId)
            .filter(ids)
            .toList();
    if (!found.isEmpty()) {
      calls.run(() -> admin.fenceProducers(found).all().get());
    }
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }
}
