# Flink's settings for Pannage, for a session cluster and for application mode alike. Point
# FLINK_CONF_DIR at this folder. docs/deployment.md tells how to deploy and size a cluster.

## Addresses

# Flink has no authentication, and whoever reaches one of its ports can run code. So everything
# listens on loopback. Widen these only on a network that you trust.
jobmanager.rpc.address: 127.0.0.1
jobmanager.bind-host: 127.0.0.1
taskmanager.host: 127.0.0.1
taskmanager.bind-host: 127.0.0.1
rest.address: 127.0.0.1
rest.bind-address: 127.0.0.1

## Cores

# A slot keeps one core busy.
taskmanager.numberOfTaskSlots: 2

# The number of tasks of a stage, unless the script or `flink run -p` gives another. Make it the
# number of slots in the cluster.
parallelism.default: 2

# Spreads a job that needs only some of the slots over all the TaskManagers.
taskmanager.load-balance.mode: SLOTS

## Memory

# Each bounds a whole process, as a container's limit does.
jobmanager.memory.process.size: 1600m
taskmanager.memory.process.size: 4g

# Hash tables and sort buffers are in managed memory, and spill when it is full. The heap holds only
# the rows being worked on, and what users' functions keep.
taskmanager.memory.managed.fraction: 0.5

# Tasks that run users' functions side by side each load Pig's and Hadoop's classes for themselves.
taskmanager.memory.jvm-metaspace.size: 512m

# Each shuffle that a task writes pins this many network buffers. With fewer than Flink's 512, one
# scan can feed more shuffles before they have to share an output.
taskmanager.network.sort-shuffle.min-buffers: 64

# How many chunks a LOAD reads ahead. With Flink's two, a task that reads many short splits on a
# busy machine now and then takes 30 seconds to end (FLINK-40660).
source.reader.element.queue.capacity: 4

## Disks

# Shuffle and spill files go to Java's temporary folder, which is often small, or held in memory.
# Name a folder on each local disk instead.
#io.tmp.dirs: /disk1/flink,/disk2/flink

## Failures

# Flink would fail a job at its first lost task. With these it runs that task again, and the tasks
# whose results were lost with it. Failures that come together count as one attempt, and a lost
# TaskManager takes a few.
restart-strategy.type: exponential-delay
restart-strategy.exponential-delay.initial-backoff: 1 s
restart-strategy.exponential-delay.max-backoff: 10 s
restart-strategy.exponential-delay.attempts-before-reset-backoff: 8

# The count starts again after so long without a failure. At Flink's one hour, a task that always
# fails in its second hour would be retried for ever.
restart-strategy.exponential-delay.reset-backoff-threshold: 1 d

# A TaskManager that has died is noticed after two refused heartbeats, and until then it is given
# tasks, which use up attempts. One that is only silent, as under load, has until the timeout.
heartbeat.interval: 2 s
heartbeat.timeout: 60 s
pekko.ask.timeout: 60 s

## Streams

# A script that is run with -stream is refused until it has a folder for its checkpoints. All the
# cluster's machines must see it. With these two set, a stream starts, stops and resumes like this:
#   flink run -d job/target/pannage.jar -stream clicks examples/clicks.pig
#   flink stop JOB_ID
#   flink run -d -s SAVEPOINT job/target/pannage.jar -stream clicks examples/clicks.pig
#execution.checkpointing.dir: hdfs:///flink/checkpoints
#execution.checkpointing.savepoint-dir: hdfs:///flink/savepoints

## A session cluster

# The web UI's Submit page, which takes packed scripts. `flink run` works without it.
web.submit.enable: true

# How many ended jobs the web UI remembers, and for how many seconds.
jobstore.max-capacity: 1000
jobstore.expiration-time: 86400

## Application mode

# The JobManager exits when the script has ended, with 0 only if all went well.
execution.shutdown-on-application-finish: true

# Its web UI ends with it. Flink's history server can show the jobs from this folder.
#jobmanager.archive.fs.dir: hdfs:///flink/jobs

## Java

# What Flink needs on Java 17 and later, and UTF-8 for the rows of the print sink in any locale.
env.java.opts.all: >-
  -Dfile.encoding=UTF-8
  -Dstdout.encoding=UTF-8
  --add-exports=java.base/sun.net.util=ALL-UNNAMED
  --add-exports=java.rmi/sun.rmi.registry=ALL-UNNAMED
  --add-exports=java.security.jgss/sun.security.krb5=ALL-UNNAMED
  --add-opens=java.base/java.io=ALL-UNNAMED
  --add-opens=java.base/java.lang=ALL-UNNAMED
  --add-opens=java.base/java.net=ALL-UNNAMED
  --add-opens=java.base/java.nio=ALL-UNNAMED
  --add-opens=java.base/java.util=ALL-UNNAMED
  --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED
  --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
