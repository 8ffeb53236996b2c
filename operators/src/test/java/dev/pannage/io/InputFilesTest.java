package dev.pannage.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFilesTest {
  @TempDir Path folder;

  @BeforeEach
  void makeFiles() throws IOException {
    for (String name :
        List.of(
            "a1",
            "a2",
            "b1",
            "a*",
            "_x",
            "at 12:00+%20",
            "d/p",
            "d/_SUCCESS",
            "d/.q/r",
            "d/e/s",
            "run [2]/t")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), name);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a1            | a1
      d             | d/e/s;d/p
      d/            | d/e/s;d/p
      d/*           | d/e/s;d/p
      d/../a1       | a1
      _x            | _x
      ?1            | a1;b1
      a*            | a*;a1;a2;at 12:00+%20
      a\\*          | a*
      a[1-2]        | a1;a2
      [^a]1         | b1
      [!b]1         | a1
      {b,a,c}1      | a1;b1
      {a1,?1}       | a1;b1
      {d/{p,e},a2}  | a2;d/e/s;d/p
      */p           | d/p
      run [2]/t     | run [2]/t
      at 12:00+%20  | at 12:00+%20
      """)
  void matches(String pattern, String expected) {
    assertThat(names(folder + "/" + pattern)).containsExactly(expected.split(";", -1));
  }

  @Test
  void aListMayHoldUrlsAndRepeatAFile() {
    assertThat(names(folder + "/b1,file://" + folder + "/{a,b}1"))
        .containsExactly("a1", "b1", "b1");
    assertThat(InputFiles.list(folder + "/d/e")).extracting(InputFile::size).containsExactly(5L);
  }

  @Test
  void anEmptyFolderHasNoFiles() throws IOException {
    assertThat(names(Files.createDirectory(folder.resolve("empty")).toString())).isEmpty();
  }

  @Test
  void namesWhatMatchesNothing() {
    assertThatThrownBy(() -> names(folder + "/a1," + folder + "/z"))
        .hasMessage(folder + "/z does not exist");
    assertThatThrownBy(() -> names(folder + "/_*")).hasMessage("no file matches " + folder + "/_*");
    assertThatThrownBy(() -> names(folder + "/{a")).hasMessageContaining("not a valid pattern");
    assertThatThrownBy(() -> names(folder + "/[a")).hasMessageContaining("not a valid pattern");
  }

  private List<String> names(String location) {
    return InputFiles.list(location).stream()
        .map(file -> folder.relativize(Path.of(file.path().getPath())).toString())
        .toList();
  }
}
