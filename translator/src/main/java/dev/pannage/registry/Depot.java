package dev.pannage.registry;

import dev.pannage.extension.Library;
import dev.pannage.extension.ShippedFile;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.process.Programs;
import java.nio.file.Path;
import java.util.List;

/** Where the files that go with a job come from. A packed script answers from its own jar. */
public interface Depot {
  /** Before a name, asks for that program on the PATH, unless it is one of the system's own. */
  String PROGRAM = "program:";

  /**
   * The files of an absolute glob, of an {@code ivy://} URL, or of a {@link Library}'s name; none
   * if a glob matches nothing. Throws a {@link DataException} if they cannot be had.
   */
  default List<ShippedFile> fetch(String source) {
    if (source.startsWith(Maven.SCHEME)) {
      return Maven.fetch(source);
    }
    if (source.startsWith(PROGRAM)) {
      Path program = Programs.find(source.substring(PROGRAM.length()));
      return program == null || program.toString().matches("(/usr(/local)?)?/s?bin/.*")
          ? List.of()
          : fetch(Glob.quote("file:" + program));
    }
    if (!source.contains("/")) {
      return Maven.fetch(Library.valueOf(source));
    }
    return Glob.match(source).stream()
        .filter(file -> !file.isDir())
        .map(
            file ->
                new ShippedFile(
                    Folders.show(file.getPath()), file.getLen(), file.getModificationTime()))
        .toList();
  }
}
