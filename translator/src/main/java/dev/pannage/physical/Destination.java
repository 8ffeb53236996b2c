package dev.pannage.physical;

/** Where records go: to another stage, or to the head of a later pipeline in the same stage. */
public sealed interface Destination permits Edge, Pipeline {}
