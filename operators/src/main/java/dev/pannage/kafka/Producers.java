package dev.pannage.kafka;

import dev.pannage.topic.Topic;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** The settings that both sinks give their producers. */
final class Producers {
  private Producers() {}

  static Properties settings(Topic topic) {
    Properties settings = topic.client(Map.of(ProducerConfig.BATCH_SIZE_CONFIG, "131072"));
    settings.remove(ProducerConfig.TRANSACTIONAL_ID_CONFIG);
    settings.put(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
    settings.put(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class.getName());
    return settings;
  }
}
