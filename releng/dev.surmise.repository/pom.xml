<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.tycho</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../dev.surmise.tycho</relativePath>
  </parent>
  <artifactId>dev.surmise.repository</artifactId>
  <packaging>eclipse-repository</packaging>

  <profiles>
    <profile>
      <id>distribution</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>check-notices</id>
                <phase>verify</phase>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
