# A session cluster on one machine. Point FLINK_CONF_DIR at this folder.

# What Flink itself needs on Java 17.
env.java.opts.all: >-
  --add-exports=java.base/sun.net.util=ALL-UNNAMED
  --add-opens=java.base/java.lang=ALL-UNNAMED
  --add-opens=java.base/java.net=ALL-UNNAMED
  --add-opens=java.base/java.io=ALL-UNNAMED
  --add-opens=java.base/java.nio=ALL-UNNAMED
  --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
  --add-opens=java.base/java.util=ALL-UNNAMED
  --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED

# Flink has no authentication, and whoever reaches it can run code. Widen these only on a
# network that you trust.
jobmanager.rpc.address: 127.0.0.1
jobmanager.bind-host: 127.0.0.1
taskmanager.host: 127.0.0.1
taskmanager.bind-host: 127.0.0.1
rest.address: 127.0.0.1
rest.bind-address: 127.0.0.1

jobmanager.memory.process.size: 1600m
taskmanager.memory.process.size: 4g

# Hash tables and sort buffers are in managed memory, and spill when it is full.
taskmanager.memory.managed.fraction: 0.55

# A slot keeps one core busy.
taskmanager.numberOfTaskSlots: 2
parallelism.default: 2

# Each shuffle that a task writes pins this many network buffers. With fewer than Flink's 512, one
# scan can feed more shuffles before they have to share an output.
taskmanager.network.sort-shuffle.min-buffers: 64
