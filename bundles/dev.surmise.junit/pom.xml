<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.surmise.junit</artifactId>
  <description>Specifications as Jupiter dynamic tests.</description>

  <!-- All are "provided", so none reaches the user's class path. The engine's jars travel inside this one. -->
  <dependencies>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.lang</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals><goal>copy-dependencies</goal><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>provided</includeScope>
              <excludeGroupIds>org.junit,org.opentest4j,org.apiguardian,org.jspecify</excludeGroupIds>
              <stripVersion>true</stripVersion>
              <silent>true</silent>
              <outputDirectory>${project.build.outputDirectory}/META-INF/surmise</outputDirectory>
              <outputFile>${project.build.outputDirectory}/META-INF/surmise/jars.txt</outputFile>
              <prefix>/META-INF/surmise</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>,</pathSeparator>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
      <!-- The installed POM has no parent, so that users' projects need this one artifact only. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <pomElements><dependencies>remove</dependencies></pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>flatten</goal></goals>
          </execution>
        </executions>
      </plugin>
      <!-- Users' projects, examples/ too, find it in the local repository. -->
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>install</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
