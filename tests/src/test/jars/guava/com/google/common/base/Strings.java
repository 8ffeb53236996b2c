package com.google.common.base;

/** Stands for a version of Guava that has a method which ours lacks. */
public class Strings {
  public static String version() {
    return "own";
  }
}
