# Build the jar first, then from the repository's root: docker build -f docker/Dockerfile .
FROM flink:2.2-java17

COPY job/target/pannage.jar /opt/pannage/pannage.jar
COPY examples /opt/pannage/examples
