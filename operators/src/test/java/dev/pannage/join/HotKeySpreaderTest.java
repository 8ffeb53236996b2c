package dev.pannage.join;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.exchange.Outlet;
import dev.pannage.record.TestRecords;
import dev.pannage.record.TestRecords.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HotKeySpreaderTest {
  @Test
  void aKeyThatIsRareButFillsOneOfManyTasksGoesToAll() {
    int tasks = 512;
    List<Entry> entries =
        IntStream.range(0, 1_200_000)
            .mapToObj(i -> new Entry(i % 300 == 0 ? "hot" : Integer.toString(i), i))
            .toList();
    Map<Integer, Integer> hotByRoute = new HashMap<>();
    Outlet outlet =
        (content, rows, route) -> {
          TestRecords block = new TestRecords();
          block.add(content.bytes, 0, content.size);
          content.clear();
          block.entries.stream()
              .filter(entry -> entry.key().equals("hot"))
              .forEach(entry -> hotByRoute.merge(route, 1, Integer::sum));
        };
    TestRecords.write(entries, 0, new HotKeySpreader(outlet, tasks, new TestRecords()));
    assertThat(hotByRoute).hasSize(tasks);
  }

  @Test
  void sortedInputMakesFewKeysHot() {
    List<Entry> entries =
        IntStream.range(0, 1_200_000).mapToObj(i -> new Entry("key" + i / 3000, i)).toList();
    TestRecords announced = new TestRecords();
    Outlet outlet = (content, rows, route) -> content.clear();
    TestRecords.write(entries, 0, new HotKeySpreader(outlet, 1024, announced));
    assertThat(announced.entries.size()).isBetween(1, 300);
  }
}
