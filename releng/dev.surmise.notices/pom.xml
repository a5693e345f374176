<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.surmise.notices</artifactId>
  <packaging>pom</packaging>
  <description>Lists the libraries of the update site, for the feature. Tycho's modules do not see their POMs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.lang</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.diagram</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.contracts</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
