package dev.pannage.container;

import dev.pannage.data.DataException;
import dev.pannage.extension.ClassPath;
import dev.pannage.extension.Library;
import dev.pannage.extension.LocalCopies;
import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A {@link Container} with its options, in a form that can travel with a job. */
public record ContainerFormat(Family family, ClassPath libraries, Map<String, String> options)
    implements Serializable {

  /** The formats, each with the libraries that it needs. */
  public enum Family {
    AVRO("Avro"),
    PARQUET("Parquet"),
    ORC("Orc");

    private final String prefix;

    Family(String prefix) {
      this.prefix = prefix;
    }

    public List<Library> libraries() {
      return this == AVRO
          ? List.of(Library.AVRO, Library.CODECS)
          : List.of(
              this == PARQUET ? Library.PARQUET : Library.ORC, Library.CODECS, Library.HADOOP);
    }

    /** An error for what a library threw while it read a file. */
    public IOException damage(Throwable thrown) {
      Throwable cause = thrown;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      if (cause instanceof DataException) {
        return new IOException(cause.getMessage());
      }
      if (cause instanceof EOFException cut) {
        return cut;
      }
      String detail = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
      return new IOException(
          "it is damaged, cut short or not "
              + this
              + " ("
              + detail.replaceAll("\\p{Cc}", "?")
              + ")");
    }

    @Override
    public String toString() {
      return this == ORC ? name() : prefix;
    }
  }

  public Container load() {
    LocalCopies.holdNativeLibraries();
    String name =
        "dev.pannage.columnar."
            + family.name().toLowerCase(Locale.ROOT)
            + "."
            + family.prefix
            + "Container";
    Container container = libraries.loader().create(Container.class, name);
    container.configure(options);
    return container;
  }
}
