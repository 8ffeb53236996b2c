"""The three modes of tests/bench/stream, and the workloads of its throughput."""
