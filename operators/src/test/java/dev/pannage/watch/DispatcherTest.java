package dev.pannage.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.apache.flink.api.connector.source.ReaderInfo;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.util.function.ThrowingRunnable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the tasks of a watched folder are sent around a checkpoint. */
class DispatcherTest {
  private final List<String> sent = new ArrayList<>();
  private Runnable listing = () -> {};

  @SuppressWarnings("unchecked") // A proxy's arguments have no types.
  private @Nullable Object answer(String method, Object[] arguments) {
    switch (method) {
      case "registeredReaders" -> {
        return Map.of(0, new ReaderInfo(0, ""));
      }
      case "currentParallelism" -> {
        return 1;
      }
      case "callAsync" -> {
        Callable<Object> list = (Callable<Object>) arguments[0];
        BiConsumer<Object, Throwable> accept = (BiConsumer<Object, Throwable>) arguments[1];
        listing = ThrowingRunnable.unchecked(() -> accept.accept(list.call(), null));
      }
      default -> sent.add(method);
    }
    return null;
  }

  @Test
  @SuppressWarnings("unchecked") // Nor has a proxy.
  void aTaskThatASavepointMayHaveStoppedIsSentNothing(@TempDir java.nio.file.Path folder) {
    SplitEnumeratorContext<Parcel> context =
        (SplitEnumeratorContext<Parcel>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SplitEnumeratorContext.class},
                (proxy, method, arguments) -> answer(method.getName(), arguments));
    WatchedFolder watched =
        new WatchedFolder(
            "file:" + folder, WatchedFolderTest.LINES, new WatchSettings(1, 1, ""), List.of());
    Dispatcher dispatcher = new Dispatcher(watched, context, Ledger.EMPTY);
    dispatcher.start();
    dispatcher.addReader(0);
    dispatcher.snapshotState(1);
    dispatcher.snapshotState(2);
    listing.run();
    dispatcher.handleSourceEvent(0, new Dispatcher.GoesOn(1));
    assertThat(sent).isEmpty();
    dispatcher.handleSourceEvent(0, new Dispatcher.GoesOn(2));
    assertThat(sent).containsExactly("sendEventToSourceReader");
  }
}
