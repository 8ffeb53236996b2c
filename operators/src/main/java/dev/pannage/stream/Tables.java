package dev.pannage.stream;

import dev.pannage.data.Buffer;
import dev.pannage.data.SpillFile;
import dev.pannage.data.Words;
import dev.pannage.exchange.KeyGroups;
import dev.pannage.io.Chunk;
import dev.pannage.memory.Memory;
import dev.pannage.site.WarningCount;
import dev.pannage.site.Workspace;
import dev.pannage.stage.Links;
import dev.pannage.stage.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.flink.api.connector.source.Source;

/**
 * Computes the bounded relations that a stream is joined with, or reads as scalars, in each of its
 * tasks and before their first row. So no row of the stream waits for them, no checkpoint holds
 * them, and a restart has nothing to recover. Their stages run one task after another.
 */
final class Tables {
  private final Task reader;
  private final Supplier<Memory> memories;
  private final ClassLoader classLoader;
  private final Map<Integer, SpillFile> edges = new HashMap<>();
  private final List<WarningCount> warnings = new ArrayList<>();

  Tables(Task reader, Supplier<Memory> memories, ClassLoader classLoader) {
    this.reader = reader;
    this.memories = memories;
    this.classLoader = classLoader;
  }

  /** Runs the stages, gives their rows to the reader's first ports, and returns their warnings. */
  List<WarningCount> feed(List<TableStage> stages, List<Links.In> ports) throws Exception {
    for (TableStage stage : stages) {
      for (int index = 0; index < stage.tasks(); index++) {
        run(stage, index);
      }
    }
    for (int port = 0; port < ports.size(); port++) {
      for (int edge : ports.get(port).edges()) {
        replay(edge, header -> true, reader, port, false);
      }
      reader.endInput(port);
    }
    edges.values().forEach(SpillFile::close);
    return warnings;
  }

  private void run(TableStage stage, int index) throws Exception {
    Workspace outer = reader.workspace;
    try (Memory memory = memories.get();
        Workspace workspace =
            new Workspace(outer.spillSpace(), outer.clock(), index, outer.properties())) {
      Recorder recorder = new Recorder(stage, memory, workspace);
      Task task = recorder.task;
      stage.code().newProgram().open(task);
      for (int port = 0; port < stage.links().inputs().size(); port++) {
        read(stage, index, task, port);
        task.endInput(port);
      }
      workspace.finishTenants();
      warnings.addAll(workspace.warnings());
    }
  }

  private void read(TableStage stage, int index, Task task, int port) throws Exception {
    Links.In input = stage.links().inputs().get(port);
    Source<Chunk, ?, ?> source = stage.source();
    if (input.edges().isEmpty() && source != null) {
      LocalSource.read(source, classLoader, task::scan);
    }
    int route = KeyGroups.routes(stage.tasks())[index];
    for (int edge : new TreeSet<>(input.edges())) {
      boolean takesAll = stage.tasks() == 1 || stage.broadcasts().contains(edge);
      boolean isForward = input.carriesSegments();
      replay(
          edge,
          block -> takesAll || (isForward ? block.sender == index : block.route == route),
          task,
          port,
          isForward);
    }
  }

  /** What stands before each block in the file of its edge. */
  private record Header(int size, int route, int sender, int segment) {
    static final int BYTES = 4 * Integer.BYTES;
  }

  private void replay(
      int edge, Predicate<Header> isWanted, Task task, int port, boolean carriesSegments) {
    SpillFile file = edges.get(edge);
    Buffer block = new Buffer();
    for (long at = 0; file != null && at < file.size(); ) {
      file.read(at, block.bytes, Header.BYTES);
      Header header =
          new Header(
              Words.getInt(block.bytes, 0),
              Words.getInt(block.bytes, Integer.BYTES),
              Words.getInt(block.bytes, 2 * Integer.BYTES),
              Words.getInt(block.bytes, 3 * Integer.BYTES));
      if (isWanted.test(header)) {
        block.reserve(header.size);
        file.read(at + Header.BYTES, block.bytes, header.size);
        if (carriesSegments) {
          task.enterSegment(header.segment);
        }
        task.input(port).add(block.bytes, 0, header.size);
      }
      at += Header.BYTES + header.size;
    }
  }

  /** A task whose outputs go to files. */
  private final class Recorder {
    private final Task task;
    private final Buffer header = new Buffer();

    Recorder(TableStage stage, Memory memory, Workspace workspace) {
      List<Links.Out> outputs = stage.links().outputs();
      task =
          new Task(
              memory,
              workspace,
              stage.code().resources(),
              output -> (content, rows, route) -> write(outputs.get(output), content, route));
    }

    private void write(Links.Out link, Buffer content, int route) {
      SpillFile file =
          edges.computeIfAbsent(link.edge(), first -> task.memory.spillSpace().newFile());
      header.clear();
      header.putInt(content.size);
      header.putInt(route);
      header.putInt(task.workspace.taskIndex());
      header.putInt(task.segment);
      file.append(header.bytes, 0, header.size);
      file.append(content.bytes, 0, content.size);
      content.clear();
    }
  }
}
