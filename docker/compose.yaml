# A session cluster with its web UI at http://127.0.0.1:8081. To run an example on it:
#   docker compose -f docker/compose.yaml run --rm example
x-flink: &flink
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    FLINK_PROPERTIES: |
      jobmanager.rpc.address: jobmanager
      rest.address: jobmanager
      taskmanager.numberOfTaskSlots: 2

services:
  jobmanager:
    <<: *flink
    command: jobmanager
    ports:
      - 127.0.0.1:8081:8081
  taskmanager:
    <<: *flink
    command: taskmanager
    depends_on: [jobmanager]
  example:
    <<: *flink
    profiles: [example]
    command: flink run /opt/pannage/pannage.jar -p data=/opt/pannage/examples/data /opt/pannage/examples/cogroup.pig
    depends_on: [taskmanager]
