package dev.pannage.kafka;

import dev.pannage.data.DataException;
import dev.pannage.topic.Topic;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.util.TemporaryClassLoaderContext;
import org.apache.flink.util.function.ThrowingRunnable;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.InvalidProducerEpochException;
import org.apache.kafka.common.errors.OffsetOutOfRangeException;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/**
 * Calls Kafka's classes with the class loader that they look for, and says in plain words why they
 * failed.
 */
record Calls(Topic topic, String verb) {
  static Calls reading(Topic topic) {
    return new Calls(topic, "read");
  }

  static Calls writing(Topic topic) {
    return new Calls(topic, "write");
  }

  <T> T get(Callable<T> call) {
    try (TemporaryClassLoaderContext unused =
        TemporaryClassLoaderContext.of(Calls.class.getClassLoader())) {
      return call.call();
    } catch (InterruptedException | InterruptException e) {
      Thread.currentThread().interrupt();
      throw failure("it was interrupted");
    } catch (DataException | SuppressRestartsException worded) {
      throw worded;
    } catch (Exception e) {
      throw failure(reason(e));
    }
  }

  void run(ThrowingRunnable<Exception> call) {
    boolean unused =
        get(
            () -> {
              call.run();
              return true;
            });
  }

  DataException failure(String reason) {
    return new DataException("cannot " + verb + " " + topic.location() + ": " + reason);
  }

  String unreachable() {
    return "no broker answers; check its host and port, and whether it needs kafka.security.protocol";
  }

  private String reason(Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String known = knownReason(cause);
      if (known != null) {
        return known;
      }
      root = cause;
    }
    return Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName())
        .lines()
        .findFirst()
        .orElse("");
  }

  private @Nullable String knownReason(Throwable cause) {
    if (cause instanceof TimeoutException) {
      return unreachable();
    } else if (cause instanceof UnknownTopicOrPartitionException) {
      return "there is no such topic; create it first";
    } else if (cause instanceof OffsetOutOfRangeException) {
      return "the records that were to be read next have been removed; to go on without them, SET kafka.auto.offset.reset 'earliest'";
    } else if (cause instanceof ProducerFencedException
        || cause instanceof InvalidProducerEpochException) {
      return "its transaction was aborted, since it outlasted kafka.transaction.timeout.ms or the same stream was started again";
    }
    // The parser's own message can quote a password.
    return Stream.of(cause.getStackTrace())
            .anyMatch(frame -> frame.getClassName().endsWith(".JaasConfig"))
        ? "kafka.sasl.jaas.config is not well formed"
        : null;
  }
}
