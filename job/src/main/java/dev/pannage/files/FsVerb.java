package dev.pannage.files;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The commands of Hadoop's file shell that {@code fs} knows. */
enum FsVerb {
  CAT("cat", "-ignoreCrc", "PATH...", 1),
  CHGRP("chgrp", "-R", "GROUP PATH...", 2),
  CHMOD("chmod", "-R", "MODE PATH...", 2),
  CHOWN("chown", "-R", "OWNER PATH...", 2),
  COUNT("count", "", "PATH...", 1),
  CP("cp", "-f -p -d", "FROM... TO", 2),
  DU("du", "-s", "[PATH...]", 0),
  GET("get copyToLocal", "-f -p -crc -ignoreCrc", "FROM... TO", 2),
  GETMERGE("getmerge", "-nl -skip-empty-file", "FROM... TO", 2),
  LS("ls lsr", "-R -d -C", "[PATH...]", 0),
  MKDIR("mkdir", "-p", "PATH...", 1),
  MOVE_FROM_LOCAL("moveFromLocal", "", "FROM... TO", 2),
  MV("mv", "", "FROM... TO", 2),
  PUT("put copyFromLocal", "-f -p -d", "FROM... TO", 2),
  RM("rm rmr", "-f -r -R -skipTrash", "PATH...", 1),
  RMDIR("rmdir", "--ignore-fail-on-non-empty", "PATH...", 1),
  SETREP("setrep", "-R -w", "COPIES PATH...", 2),
  TEST("test", "-d -e -f -s -z", "PATH", 1),
  TEXT("text", "-ignoreCrc", "PATH...", 1),
  TOUCHZ("touchz", "", "PATH...", 1);

  private final String names;
  private final String options;
  private final String operands;
  private final int fewest;

  FsVerb(String names, String options, String operands, int fewest) {
    this.names = names;
    this.options = options;
    this.operands = operands;
    this.fewest = fewest;
  }

  static FsVerb named(Word name) {
    Map<String, FsVerb> verbs = new TreeMap<>();
    for (FsVerb verb : values()) {
      Arrays.stream(verb.names.split(" ")).forEach(each -> verbs.put("-" + each, verb));
    }
    FsVerb verb = verbs.get(name.text());
    if (verb == null) {
      throw Diagnostic.error(
              ErrorCode.COMMAND_FAILED, name.span(), "fs has no command '%s'", name.text())
          .suggestNearest(name.text(), verbs.keySet())
          .hint("it has %s", String.join(" ", verbs.keySet()))
          .toException();
    }
    return verb;
  }

  boolean hasOption(String word) {
    return !word.isEmpty() && List.of(options.split(" ")).contains(word);
  }

  boolean takes(int count) {
    return count >= fewest;
  }

  String usage() {
    return (options.isEmpty() ? "" : "[" + options.replace(" ", "] [") + "] ") + operands;
  }
}
