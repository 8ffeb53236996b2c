package dev.pannage.binder;

import dev.pannage.ast.FunctionSpec;
import dev.pannage.ast.Word;
import dev.pannage.container.ContainerFormat;
import dev.pannage.container.ContainerInput;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.parser.ScriptParser;
import dev.pannage.type.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonProcessingException;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/** Reads the arguments of the loaders and storers of Avro, Parquet and ORC. */
final class ContainerArguments {
  /** Each switch is its letter, a space and its name. One that takes a value ends with "=". */
  private static final List<String> AVRO_SWITCHES =
      List.of(
          "n namespace=",
          "f schemafile=",
          "c schemaclass=",
          "e examplefile=",
          "r allowrecursive",
          "d doublecolons");

  private static final List<String> ORC_SWITCHES =
      List.of(
          "s stripeSize=",
          "r rowIndexStride=",
          "b bufferSize=",
          "p blockPadding",
          "c compress=",
          "k keepSingleFieldTuple",
          "v version=");
  private static final List<String> PIGGYBANK_FLAGS =
      List.of("no_schema_check", ContainerInput.IGNORE_BAD_FILES, "multiple_schemas");
  private static final List<String> PIGGYBANK_OPTIONS =
      List.of("schema", "schema_uri", "same", "data", "schema_file", "nullable", "index", "debug");

  private ContainerArguments() {}

  /**
   * Pig's AvroStorage takes a schema or a record's name, and switches. Other arguments are
   * Piggybank's.
   */
  static ContainerStorage avro(FunctionSpec spec) {
    List<Word> arguments = spec.arguments();
    String first = arguments.isEmpty() ? "" : arguments.get(0).text().strip();
    String second = arguments.size() < 2 ? "" : arguments.get(1).text().strip();
    if (!second.isEmpty() && !second.startsWith("-")) {
      return piggybankAvro(spec);
    }
    Formats.refuseBeyond(
        2,
        spec,
        "AvroStorage takes a schema or a record's name, and all its options in one string");
    Map<String, String> options =
        second.isEmpty() ? new HashMap<>() : switches(arguments.get(1), AVRO_SWITCHES);
    if (!first.isEmpty()) {
      options.put(first.matches("(?s)[{\\[\"].*") ? "schema" : "name", first);
    }
    return new ContainerStorage(ContainerFormat.Family.AVRO, spec.span(), options, null);
  }

  /** Piggybank's takes names and values, either as one JSON object or as one argument each. */
  static ContainerStorage piggybankAvro(FunctionSpec spec) {
    List<Word> arguments = spec.arguments();
    Deque<Word> words =
        new ArrayDeque<>(
            arguments.size() == 1 && arguments.get(0).text().strip().startsWith("{")
                ? entries(arguments.get(0))
                : arguments);
    Map<String, String> options = new HashMap<>(Map.of("piggybank", ""));
    while (!words.isEmpty()) {
      Word word = words.remove();
      String name = word.text().strip().toLowerCase(Locale.ROOT);
      if (PIGGYBANK_FLAGS.contains(name)) {
        options.put(name, "");
      } else if (!PIGGYBANK_OPTIONS.contains(name) && !name.matches("field\\d+")) {
        throw unknown(
            word,
            name,
            Stream.concat(PIGGYBANK_FLAGS.stream(), PIGGYBANK_OPTIONS.stream()).toList());
      } else if (words.isEmpty()) {
        throw needsValue(word, name);
      } else {
        options.put(
            name.equals("schema_uri") ? "schemafile" : name.equals("same") ? "examplefile" : name,
            words.remove().text().strip());
      }
    }
    return new ContainerStorage(ContainerFormat.Family.AVRO, spec.span(), options, null);
  }

  private static List<Word> entries(Word json) {
    List<Word> words = new ArrayList<>();
    try {
      for (Map.Entry<String, JsonNode> entry :
          new ObjectMapper().readTree(json.text()).properties()) {
        JsonNode value = entry.getValue();
        if (!PIGGYBANK_FLAGS.contains(entry.getKey())) {
          words.add(new Word(json.span(), entry.getKey()));
          words.add(new Word(json.span(), value.isTextual() ? value.asText() : value.toString()));
        } else if (value.asBoolean()) {
          words.add(new Word(json.span(), entry.getKey()));
        }
      }
    } catch (JsonProcessingException e) {
      throw Diagnostic.error(
              ErrorCode.BAD_ARGUMENTS, json.span(), "this is not JSON: %s", e.getOriginalMessage())
          .toException();
    }
    return words;
  }

  static ContainerStorage parquetLoader(FunctionSpec spec) {
    Formats.refuseBeyond(
        2, spec, "ParquetLoader takes a schema, and 'true' to match its fields by position");
    List<Word> arguments = spec.arguments();
    List<Field> requested =
        arguments.isEmpty() || arguments.get(0).text().isBlank()
            ? null
            : Types.declared(ScriptParser.parseSchema(arguments.get(0)));
    boolean byPosition = arguments.size() == 2 && Boolean.parseBoolean(arguments.get(1).text());
    return new ContainerStorage(
        ContainerFormat.Family.PARQUET,
        spec.span(),
        byPosition ? Map.of("by_position", "") : Map.of(),
        requested);
  }

  static ContainerStorage parquetStorer(FunctionSpec spec) {
    Formats.refuseBeyond(
        0, spec, "ParquetStorer takes no arguments; SET parquet.compression to compress");
    return new ContainerStorage(ContainerFormat.Family.PARQUET, spec.span(), Map.of(), null);
  }

  static ContainerStorage orc(FunctionSpec spec) {
    Formats.refuseBeyond(1, spec, "OrcStorage takes all its options in one string");
    Map<String, String> options =
        spec.arguments().isEmpty() ? Map.of() : switches(spec.arguments().get(0), ORC_SWITCHES);
    return new ContainerStorage(ContainerFormat.Family.ORC, spec.span(), options, null);
  }

  private static Map<String, String> switches(Word written, List<String> known) {
    List<String> names = known.stream().map(each -> each.substring(2).replace("=", "")).toList();
    Map<String, String> options = new HashMap<>();
    Deque<String> words =
        new ArrayDeque<>(
            List.of(
                written.text().strip().replaceAll("(^|\\s)(--?\\w+)=", "$1$2 ").split("\\s+", -1)));
    words.remove("");
    while (!words.isEmpty()) {
      String word = words.remove();
      String bare = word.replaceFirst("^--?", "");
      int index =
          IntStream.range(0, known.size())
              .filter(i -> bare.equals(names.get(i)) || known.get(i).startsWith(bare + " "))
              .findFirst()
              .orElse(-1);
      if (index < 0 || bare.equals(word)) {
        throw unknown(written, word, names.stream().map(name -> "-" + name).toList());
      }
      boolean takesValue = known.get(index).endsWith("=");
      if (takesValue && words.isEmpty()) {
        throw needsValue(written, word);
      }
      options.put(names.get(index), takesValue ? words.remove() : "");
    }
    return options;
  }

  private static ScriptException unknown(Word written, String name, List<String> known) {
    return Diagnostic.error(
            ErrorCode.BAD_ARGUMENTS, written.span(), "there is no option '%s'", name)
        .suggestNearest(name, known)
        .hint("the options are %s", String.join(", ", known))
        .toException();
  }

  private static ScriptException needsValue(Word written, String name) {
    return Diagnostic.error(
            ErrorCode.BAD_ARGUMENTS, written.span(), "the option '%s' needs a value", name)
        .toException();
  }
}
