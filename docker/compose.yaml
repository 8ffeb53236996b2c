# A session cluster with its web UI at http://127.0.0.1:8081. This starts it and runs an example:
#   docker compose -f docker/compose.yaml run --rm example
# The service stream runs one that watches /data/clicks, in place of example.
name: pannage

x-flink: &flink
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    JOB_MANAGER_RPC_ADDRESS: jobmanager
    # These override flink-conf/config.yaml.
    FLINK_PROPERTIES: |
      parallelism.default: 4
      execution.checkpointing.dir: file:///data/checkpoints
      execution.checkpointing.savepoint-dir: file:///data/savepoints
  # The client, the JobManager and the TaskManagers must all see a script's inputs and outputs.
  volumes:
    - data:/data

services:
  jobmanager:
    <<: *flink
    command: jobmanager
    ports:
      # Whoever reaches this port can run code in the cluster.
      - 127.0.0.1:8081:8081
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081/overview"]
      interval: 3s
      start_period: 2m

  taskmanager:
    <<: *flink
    command: taskmanager
    restart: on-failure
    deploy:
      replicas: 2
    depends_on:
      jobmanager:
        condition: service_healthy

  example:
    <<: *flink
    profiles: [example]
    command: >-
      flink run /opt/pannage/pannage.jar
      -p data=/opt/pannage/examples/data /opt/pannage/examples/cogroup.pig
    depends_on: [taskmanager]

  stream:
    <<: *flink
    profiles: [example]
    # It takes two of the four slots, and leaves the others to further scripts.
    command:
      - sh
      - -c
      - >-
        cp -R /opt/pannage/examples/data/clicks /data/ &&
        exec flink run -p 2 /opt/pannage/pannage.jar
        -stream clicks -p data=/data /opt/pannage/examples/clicks.pig
    depends_on: [taskmanager]

volumes:
  data:
