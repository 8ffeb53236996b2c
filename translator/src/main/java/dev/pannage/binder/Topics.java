package dev.pannage.binder;

import dev.pannage.ast.Word;
import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.extension.ClassPath;
import dev.pannage.extension.Library;
import dev.pannage.io.Target;
import dev.pannage.topic.Topic;
import dev.pannage.topic.TopicInput;
import dev.pannage.topic.TopicTarget;
import dev.pannage.type.Field;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The LOADs and STOREs whose path is {@code kafka://BROKERS/TOPIC}. Binding them asks no broker.
 */
final class Topics {
  private static final String BROKER = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+]):\\d{1,5}";
  private static final Pattern URL =
      Pattern.compile("kafka://(" + BROKER + "(?:," + BROKER + ")*)?/([\\w.-]{1,249})");

  private final Word path;
  private final Topic topic;

  Topics(Word path, Context context) {
    this.path = path;
    Matcher url = URL.matcher(path.text().strip());
    if (!url.matches()) {
      throw Diagnostic.error(
              ErrorCode.INVALID_STATEMENT,
              path.span(),
              "a topic is written as kafka://HOST:PORT/TOPIC")
          .hint(
              "credentials and other properties of the client are given with SET, as in SET kafka.security.protocol 'SSL'")
          .toException();
    }
    ClassPath libraries =
        context.environment.registry().libraries(path.span(), Library.KAFKA, Library.CODECS);
    topic =
        new Topic(Objects.requireNonNullElse(url.group(1), ""), url.group(2), libraries, Map.of())
            .configured(context.environment.registry().properties());
  }

  /** What the loader reads of files, read of the topic. */
  static Loader.Reading read(
      Loader loader, Word path, @Nullable List<Field> declared, Context context) {
    Topics bound = new Topics(path, context);
    Loader.Reading files =
        loader.read(new Loader.Request(context, path, bound.topic.location(), declared));
    return new Loader.Reading(
        bound.checked(() -> TopicInput.of(bound.topic, files.input())),
        files.schema(),
        files.typed(),
        files.guessed());
  }

  /** What the storer writes to files, written to the topic. */
  static Target write(Storer storer, Word path, @Nullable List<Field> schema, Context context) {
    Topics bound = new Topics(path, context);
    Target files = storer.write(new Storer.Request(context, path, bound.topic.location(), schema));
    return bound.checked(() -> TopicTarget.of(bound.topic, files));
  }

  private <T> T checked(Supplier<T> step) {
    try {
      return step.get();
    } catch (DataException e) {
      throw Diagnostic.error(ErrorCode.UNSUPPORTED, path.span(), "%s", e.getMessage())
          .toException();
    }
  }
}
