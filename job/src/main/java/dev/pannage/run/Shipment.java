package dev.pannage.run;

import dev.pannage.extension.LocalCopies;
import dev.pannage.extension.ShippedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** A jar that carries a job's files to a cluster. It is needed only until the job is submitted. */
final class Shipment implements AutoCloseable {
  private @Nullable Path jar;

  /** Leaves out the files that a packed jar holds already. */
  Shipment(List<ShippedFile> files, StreamExecutionEnvironment environment) throws IOException {
    ClassLoader own = Shipment.class.getClassLoader();
    List<ShippedFile> missing =
        files.stream().filter(file -> own.getResource(file.entry()) == null).toList();
    if (!missing.isEmpty()) {
      jar = LocalCopies.folder().resolve(UUID.randomUUID() + ".jar");
      jar.toFile().deleteOnExit();
      ShippedFile.addAll(missing, jar);
      List<String> jars =
          new ArrayList<>(
              environment.getConfiguration().getOptional(PipelineOptions.JARS).orElse(List.of()));
      jars.add(jar.toUri().toString());
      environment.configure(new Configuration().set(PipelineOptions.JARS, jars));
    }
  }

  @Override
  public void close() throws IOException {
    if (jar != null) {
      Files.delete(jar);
    }
  }
}
