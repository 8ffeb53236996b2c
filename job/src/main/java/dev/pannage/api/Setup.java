package dev.pannage.api;

import dev.pannage.io.RowInput;
import dev.pannage.run.ScriptProperties;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.util.function.SupplierWithException;

/** All that a {@link PigScript} was told. It is changed only before that is made. */
final class Setup {
  final String name;
  final boolean isFile;
  final SupplierWithException<byte[], IOException> text;
  final Map<String, String> parameters = new LinkedHashMap<>();
  final List<String> parameterFiles = new ArrayList<>();
  final Map<String, String> properties = new LinkedHashMap<>();
  final List<String> overrides = new ArrayList<>();
  final Map<String, RowInput> inputs = new LinkedHashMap<>();
  final Set<String> streamed = new TreeSet<>();
  Path folder = Path.of("").toAbsolutePath();
  OutputStream results = System.out;
  PrintStream messages = System.err;
  boolean prefersClassPath;

  Setup(String name, boolean isFile, SupplierWithException<byte[], IOException> text) {
    this.isFile = isFile;
    this.name = name;
    this.text = text;
    properties.put(ScriptProperties.JOB_NAME, "PigLatin:" + new File(name).getName());
    // A program wants the failure in its exception.
    properties.put(ScriptProperties.STOP_ON_FAILURE, "true");
  }

  Setup(Setup other) {
    this(other.name, other.isFile, other.text);
    parameters.putAll(other.parameters);
    parameterFiles.addAll(other.parameterFiles);
    properties.putAll(other.properties);
    overrides.addAll(other.overrides);
    inputs.putAll(other.inputs);
    streamed.addAll(other.streamed);
    folder = other.folder;
    results = other.results;
    messages = other.messages;
    prefersClassPath = other.prefersClassPath;
  }
}
