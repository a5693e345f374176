<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.tycho</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../releng/dev.surmise.tycho</relativePath>
  </parent>
  <artifactId>dev.surmise.feature</artifactId>
  <packaging>eclipse-feature</packaging>

  <profiles>
    <profile>
      <id>distribution</id>
      <activation><property><name>!quick</name></property></activation>
      <dependencies>
        <!-- It only orders the build. -->
        <dependency>
          <groupId>dev.surmise</groupId>
          <artifactId>dev.surmise.notices</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
        </dependency>
      </dependencies>

      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-packaging-plugin</artifactId>
            <version>${tycho.version}</version>
            <configuration>
              <additionalFileSets>
                <fileSet>
                  <directory>${notices}/target/notices</directory>
                </fileSet>
                <fileSet>
                  <directory>${notices}</directory>
                  <includes><include>licenses/*</include></includes>
                </fileSet>
                <fileSet>
                  <directory>${maven.multiModuleProjectDirectory}</directory>
                  <includes><include>LICENSE</include></includes>
                </fileSet>
              </additionalFileSets>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
