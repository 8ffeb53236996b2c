package dev.pannage.stream;

import dev.pannage.window.Snapshots;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.api.common.typeutils.base.LongSerializer;
import org.apache.flink.api.common.typeutils.base.StringSerializer;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/**
 * What checkpoints hold of a task's gates, by their names. Counts and latest times are dealt out
 * when tasks are added or removed, and so are neither lost nor doubled. Watermarks are copied,
 * since every task needs one, and at a checkpoint all tasks have been told the same.
 */
final class GateState {
  private final Gates gates;
  private final ListState<byte[]> entries;
  private final BroadcastState<String, Long> watermarks;

  /** Restores the gates, if the store has their state. */
  GateState(Gates gates, OperatorStateStore store) throws Exception {
    this.gates = gates;
    entries =
        store.getListState(
            new ListStateDescriptor<>("gates", BytePrimitiveArraySerializer.INSTANCE));
    watermarks =
        store.getBroadcastState(
            new MapStateDescriptor<>(
                "watermarks", StringSerializer.INSTANCE, LongSerializer.INSTANCE));
    Map<String, Gate> byName = new HashMap<>();
    for (Gate gate : gates.all) {
      byName.put(gate.spec.name(), gate);
      Long watermark = watermarks.get(gate.spec.name());
      if (watermark != null) {
        gate.clock.watermark = Math.max(gate.clock.watermark, watermark);
      }
    }
    for (byte[] entry : entries.get()) {
      DataInputDeserializer in = new DataInputDeserializer(entry);
      Snapshots.requireKnown(in.readInt());
      Gate gate = byName.get(in.readUTF());
      if (gate != null) {
        restore(gate, in);
      }
    }
  }

  private static void restore(Gate gate, DataInputDeserializer in) throws IOException {
    gate.clock.see(in.readLong());
    for (Gate.Loss loss : gate.losses()) {
      loss.count += in.readLong();
      String example = in.readUTF();
      loss.example = example.isEmpty() ? loss.example : example;
    }
  }

  void save() throws Exception {
    entries.clear();
    watermarks.clear();
    for (Gate gate : gates.all) {
      DataOutputSerializer out = new DataOutputSerializer(64);
      out.writeInt(Snapshots.VERSION);
      out.writeUTF(gate.spec.name());
      out.writeLong(gate.clock.latest());
      for (Gate.Loss loss : gate.losses()) {
        out.writeLong(loss.count);
        out.writeUTF(loss.example);
      }
      entries.add(out.getCopyOfBuffer());
      watermarks.put(gate.spec.name(), gate.clock.watermark);
    }
  }
}
