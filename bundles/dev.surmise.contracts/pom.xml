<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.surmise.contracts</artifactId>
  <description>Infers the invariants and postconditions of a class, and writes them as checks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.worker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.testgen</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ojalgo</groupId>
      <artifactId>ojalgo</artifactId>
      <version>57.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>

  <build>
    <!-- Written checks come with the source of this package. -->
    <resources>
      <resource>
        <directory>src/main/java</directory>
        <includes><include>dev/surmise/contracts/internal/checks/*.java</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
