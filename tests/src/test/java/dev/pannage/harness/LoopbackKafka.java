package dev.pannage.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTransactionsOptions;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A real Kafka of one broker, in a class loader of its own, and clients for the tests. */
public final class LoopbackKafka implements AutoCloseable {
  private static final String SETTINGS =
      """
      process.roles=broker,controller
      node.id=1
      listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
      controller.quorum.voters=1@%2$s
      controller.listener.names=CONTROLLER
      log.dirs=%3$s
      log.cleaner.dedupe.buffer.size=2097152
      offsets.topic.num.partitions=1
      offsets.topic.replication.factor=1
      transaction.state.log.num.partitions=1
      transaction.state.log.replication.factor=1
      transaction.state.log.min.isr=1
      transaction.max.timeout.ms=600000
      controlled.shutdown.enable=false
      """;

  private final String address;
  private final Object server;
  private final Admin admin;
  private final KafkaProducer<byte[], byte[]> producer;
  private final KafkaConsumer<byte[], byte[]> consumer;

  public LoopbackKafka(Path storage) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    String text;
    try (ServerSocket broker = new ServerSocket(0, 1, loopback);
        ServerSocket controller = new ServerSocket(0, 1, loopback)) {
      address = "127.0.0.1:" + broker.getLocalPort();
      text =
          SETTINGS.formatted(
              address, "127.0.0.1:" + controller.getLocalPort(), storage.resolve("logs"));
    }
    server = start(Files.writeString(storage.resolve("server.properties"), text));
    admin = Admin.create(client(Map.of()));
    producer = producer(Map.of());
    consumer =
        new KafkaConsumer<>(
            client(Map.of("isolation.level", "read_committed", "fetch.max.wait.ms", "1")),
            new ByteArrayDeserializer(),
            new ByteArrayDeserializer());
  }

  private static Object start(Path file) throws Exception {
    List<URL> jars = new ArrayList<>();
    for (File jar : new File("target/kafka").listFiles()) {
      jars.add(jar.toURI().toURL());
    }
    ClassLoader kafka =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    try (TemporaryClassLoaderContext unused = TemporaryClassLoaderContext.of(kafka)) {
      String[] format = {"format", "--cluster-id=" + Uuid.randomUuid(), "-c", file.toString()};
      kafka
          .loadClass("kafka.tools.StorageTool")
          .getMethod("execute", String[].class, PrintStream.class)
          .invoke(null, format, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
      Properties settings = new Properties();
      settings.load(new StringReader(Files.readString(file)));
      Class<?> config = kafka.loadClass("kafka.server.KafkaConfig");
      Class<?> time = kafka.loadClass("org.apache.kafka.common.utils.Time");
      Object server =
          kafka
              .loadClass("kafka.server.KafkaRaftServer")
              .getConstructor(config, time)
              .newInstance(
                  config.getMethod("fromProps", Properties.class).invoke(null, settings),
                  time.getField("SYSTEM").get(null));
      server.getClass().getMethod("startup").invoke(server);
      return server;
    }
  }

  private Map<String, Object> client(Map<String, String> more) {
    Map<String, Object> settings = new HashMap<>(more);
    settings.put("bootstrap.servers", address);
    settings.put("retry.backoff.ms", "10");
    return settings;
  }

  public KafkaProducer<byte[], byte[]> producer(Map<String, String> settings) {
    return new KafkaProducer<>(
        client(settings), new ByteArraySerializer(), new ByteArraySerializer());
  }

  public Admin admin() {
    return admin;
  }

  public String address() {
    return address;
  }

  public String url(String topic) {
    return "kafka://" + address + "/" + topic;
  }

  public void create(int partitions, String... topics) throws Exception {
    admin
        .createTopics(
            Stream.of(topics).map(name -> new NewTopic(name, partitions, (short) 1)).toList())
        .all()
        .get();
    for (String topic : topics) {
      List<String> unused = read(topic); // It waits for the partitions' leader.
    }
  }

  public void grow(String topic, int partitions) throws Exception {
    admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(partitions))).all().get();
  }

  /** Returns once the broker has the values, of which any may be null. */
  public void send(String topic, int partition, String... values) throws Exception {
    List<Future<RecordMetadata>> sent = new ArrayList<>();
    for (String value : values) {
      sent.add(
          producer.send(
              new ProducerRecord<>(
                  topic, partition, null, value == null ? null : value.getBytes(UTF_8))));
    }
    producer.flush();
    for (Future<RecordMetadata> each : sent) {
      each.get();
    }
  }

  /** The values that a reader of committed records gets now. */
  public List<String> read(String topic) {
    List<TopicPartition> partitions =
        consumer.partitionsFor(topic).stream()
            .map(each -> new TopicPartition(topic, each.partition()))
            .toList();
    consumer.assign(partitions);
    consumer.seekToBeginning(partitions);
    Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
    List<String> values = new ArrayList<>();
    while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
      consumer
          .poll(Duration.ofMillis(20))
          .forEach(record -> values.add(new String(record.value(), UTF_8)));
    }
    return values;
  }

  public List<String> openTransactions() throws Exception {
    ListTransactionsOptions open =
        new ListTransactionsOptions().filterStates(List.of(TransactionState.ONGOING));
    return admin.listTransactions(open).all().get().stream()
        .map(TransactionListing::transactionalId)
        .toList();
  }

  @Override
  public void close() throws Exception {
    IOUtils.closeAll(consumer, producer, admin);
    server.getClass().getMethod("shutdown").invoke(server);
  }
}
