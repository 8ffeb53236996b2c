package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.diagnostic.Span;
import dev.pannage.files.WorkingFolder;
import dev.pannage.run.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileCommandsTest {
  @RegisterExtension static final Desk desk = new Desk();

  @BeforeEach
  void makeFiles() throws IOException {
    desk.write("d/f", "hi\n");
    desk.write("d/sub/g", "x\n");
  }

  @Test
  void pigsCommandsPrintWhatPigPrints() throws IOException {
    Desk.Result result =
        desk.script(
            """
            ls d
            mkdir e
            cp pigs.tsv e
            mv e/pigs.tsv d
            copyFromLocal d e
            ls e
            cd d
            pwd
            rmf sub absent
            copyToLocal f local
            cat .
            sh ls local
            """);

    assertThat(result.out())
        .isEqualTo(
            """
            file:~/d/f<r 1>\t3
            file:~/d/sub\t<dir>
            file:~/e/d\t<dir>
            file:~/d
            hi
            ann\t70
            bob\t90
            local
            """);
    assertThat(desk.list("d")).containsExactly("f", "pigs.tsv");
    assertThat(desk.path("e/d/sub/g")).hasContent("x");
  }

  @Test
  void cdMovesLoadAndStore() throws IOException {
    assertThat(desk.script("cd d/sub\na = LOAD '../f'; STORE a INTO 'out';").status()).isZero();
    assertThat(desk.path("d/sub/out/part-m-00000")).hasContent("hi");
  }

  @Test
  void fsTakesGlobsAndHadoopsOptions() throws IOException {
    Desk.Result result =
        desk.script(
            """
            fs -du d
            fs -count d
            fs -mkdir -p e/deep
            fs -cp d/f d/s*/g e
            fs -touchz e/empty
            fs -test -z e/empty
            fs -getmerge -nl -skip-empty-file e merged
            fs -mv e/[fg] e/deep
            fs -rm -f e/empty e/absent
            fs -ls -C -R e
            fs -cat merged
            fs -rmr e
            """);

    assertThat(result.err()).isEmpty();
    assertThat(result.out())
        .isEqualTo(
            """
            3  3  d/f
            2  2  d/sub
                       2            2                  5 d
            e/deep
            e/deep/f
            e/deep/g
            hi

            x

            """);
    assertThat(desk.path("e")).doesNotExist();
  }

  @Test
  void fsListsModesOwnersAndTimes() throws IOException {
    assertThat(desk.script("fs -chmod -R 750 d\nfs -ls d").out())
        .matches(
            "Found 2 items\n-rwxr-x---   1 \\S+ \\S+ +3 [-\\d]{10} [:\\d]{5} d/f\ndrwxr-x---   - .* d/sub\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fs -cp pigs.tsv d/f      | ~/d/f exists already
          fs -rm d                 | ~/d is a folder; add -r to remove it
          fs -rmdir d              | ~/d is not an empty folder
          fs -touchz d/f           | ~/d/f exists already
          fs -getmerge d d/f       | ~/d/f cannot be put into itself
          fs -rm -rf d             | expected fs -rm [-f] [-r]
          fs -mkdirs d             | did you mean '-mkdir'?
          cp d d/sub               | ~/d cannot be put into itself
          cp d/f d                 | ~/d/f cannot be put into itself
          mv d/sub d/f             | ~/d/f is a file, which a folder cannot replace
          cd d/f                   | ~/d/f is a file, not a folder
          rm d/*                   | ~/d/* does not exist
          """)
  void aRefusedCommandChangesNothing(String command, String message) throws IOException {
    Desk.Result result = desk.script(command);

    assertThat(result.err()).contains(message);
    assertThat(result.status()).isEqualTo(5);
    assertThat(desk.path("d/f")).hasContent("hi");
    assertThat(desk.list("d/sub")).containsExactly("g");
  }

  /**
   * The script runs in {@code d/sub}, so a guard that failed would remove only the test's files.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "rmf ./$e",
        "rm ../$e",
        "rmf ../../link/sub",
        "fs -rm -r ../*",
        "cd ..\nrmf sub",
        "a = LOAD 'g'; STORE a INTO './$e' USING PigStorage(',', '-overwrite true');"
      })
  void theWorkingFolderIsNeverRemoved(String statement) throws IOException {
    Files.createSymbolicLink(desk.path("link"), desk.path("d"));

    Desk.Result result =
        desk.run(Cluster.Link.IN_PROCESS, desk.path("d/sub"), "%default e ''\n" + statement + "\n");

    assertThat(result.err()).contains("would remove the working folder");
    assertThat(desk.path("d/f")).exists();
    assertThat(desk.path("d/sub/g")).exists();
  }

  /** Asks the guard alone, so that nothing is at stake. */
  @Test
  void theRootAndHomeAreNeverRemoved() {
    WorkingFolder folder = WorkingFolder.of(desk.path(""));
    Word written = word("");

    assertThatThrownBy(() -> folder.checkRemovable(folder.resolve(word("//")), written))
        .hasMessageContaining("the root");
    assertThatThrownBy(
            () ->
                folder.checkRemovable(
                    folder.resolve(word(System.getProperty("user.home"))), written))
        .hasMessageContaining("would remove the");
  }

  private static Word word(String text) {
    return new Word(new Span(new SourceFile("script.pig", "rmf"), 0, 3), text);
  }

  @ParameterizedTest
  @CsvSource({
    "/, data/out, file:/data/out",
    "/a, //data/out, file:/data/out",
    "/a, FILE://localhost/data/../out, file:/out",
    "/a, file:///data, file:/data",
    "/a, HDFS://farm:8020//out/, hdfs://farm/out",
    "/a, hdfs://farm:9000/out, hdfs://farm:9000/out"
  })
  void aPlaceHasOneSpelling(String folder, String path, String location) {
    assertThat(WorkingFolder.of(java.nio.file.Path.of(folder)).resolve(word(path)))
        .isEqualTo(location);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rmf '@'",
        "fs -rm -r '@'",
        "REGISTER '@';",
        "DUMP (LOAD '@');",
        "a = LOAD 'pigs.tsv'; STORE a INTO '@/out';"
      })
  void aFileUrlHasNoHost(String statement) throws IOException {
    assertThat(desk.script(statement.replace("@", "file://data" + desk.path("d"))).err())
        .contains("takes 'data' for a host; write file:///data~/d");
    assertThat(desk.list("d")).containsExactly("f", "sub");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rmf '\\\\'",
        "rmf '..\\\\f'",
        "fs -rm *x",
        "cp . ../copy",
        "a = LOAD 'g'; STORE a INTO '\\\\' USING PigStorage(',', '-overwrite true');"
      })
  void aBackslashIsNeverTakenForASlash(String statement) throws IOException {
    desk.write("d/x", "kept");
    desk.write("d/sub/..\\x", "odd");

    Desk.Result result = desk.run(Cluster.Link.IN_PROCESS, desk.path("d/sub"), statement + "\n");

    assertThat(result.err()).contains("has a backslash");
    assertThat(desk.list("d")).contains("f", "x");
    assertThat(desk.list("d/sub")).containsExactly("..\\x", "g");
  }

  @Test
  void aFolderIsRemovedWhateverItsFilesAreCalled() throws IOException {
    desk.write("d/sub/..\\f", "odd");
    desk.write("d/sub/\\", "odder");

    assertThat(desk.script("rmf d/sub").status()).isZero();
    assertThat(desk.list("d")).containsExactly("f");
  }

  @Test
  void aCopyNeverWritesThroughALinkToItsSource() throws IOException {
    Files.createLink(Files.createDirectories(desk.path("e/d")).resolve("f"), desk.path("d/f"));

    assertThat(desk.script("cp d e").err()).contains("~/d/f cannot be put into itself");
    assertThat(desk.path("d/f")).hasContent("hi");
  }

  @Test
  void removingALinkLeavesWhatItPointsTo() throws IOException {
    Files.createDirectory(desk.path("links"));
    Files.createSymbolicLink(desk.path("links/d"), desk.path("d"));

    assertThat(desk.script("rmf links").status()).isZero();
    assertThat(desk.path("links")).doesNotExist();
    assertThat(desk.path("d/f")).exists();
  }
}
