<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.tycho</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../dev.surmise.tycho</relativePath>
  </parent>
  <artifactId>dev.surmise.probe</artifactId>
  <packaging>eclipse-plugin</packaging>
</project>
