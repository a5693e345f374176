<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.surmise.lang</artifactId>
  <description>The language of .surmise files: reading, checking, printing and updating them.</description>

  <properties>
    <xtext.output>${project.build.directory}/generated-sources/xtext</xtext.output>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.timed</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.regex</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.traces</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.surmise</groupId>
      <artifactId>dev.surmise.testgen</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext</artifactId>
      <version>${xtext.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- The parser reads the generated .xtextbin and .tokens files at run time. -->
      <resource>
        <directory>${xtext.output}</directory>
        <excludes>
          <exclude>**/*.java</exclude>
          <exclude>**/*.g</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <!-- Runs the Xtext generator, unless grammar, workflow and this file are older than its last run. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>mwe2</id>
            <phase>generate-sources</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <uptodate property="fresh" targetfile="${xtext.output}.stamp">
                  <srcfiles dir="${project.basedir}" includes="pom.xml src/main/**/*.xtext src/main/**/*.mwe2"/>
                </uptodate>
                <sequential unless:set="fresh">
                  <delete file="${xtext.output}.stamp"/>
                  <java classname="org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher" classpathref="maven.plugin.classpath"
                      dir="${project.basedir}" fork="true" failonerror="true">
                    <jvmarg value="-XX:TieredStopAtLevel=1"/>
                    <arg value="src/main/java/dev/surmise/lang/internal/GenerateSurmise.mwe2"/>
                  </java>
                  <touch file="${xtext.output}.stamp"/>
                </sequential>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.mwe2.launch</artifactId><version>2.25.0</version></dependency>
          <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.common.types</artifactId><version>${xtext.version}</version></dependency>
          <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xtext.generator</artifactId><version>${xtext.version}</version></dependency>
          <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xbase</artifactId><version>${xtext.version}</version></dependency>
          <!-- Without this, the generator tries to download ANTLR from a web site. -->
          <dependency><groupId>org.eclipse.xtext</groupId><artifactId>xtext-antlr-generator</artifactId><version>2.1.1</version></dependency>
          <!-- Upstream POMs ask for open version ranges, and dependencyManagement does not reach plugins. -->
          <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.40.0</version></dependency>
          <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.38.0</version></dependency>
          <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.xmi</artifactId><version>2.38.0</version></dependency>
        </dependencies>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration>
              <sources><source>${xtext.output}</source></sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- javac cannot exempt a folder from lint. So compile everything without lint, then the hand-written code again with it. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.self="override"/>
            </configuration>
          </execution>
          <execution>
            <id>lint-hand-written</id>
            <phase>verify</phase>
            <!-- The compile goal would make its output folder the module's artifact. -->
            <goals><goal>testCompile</goal></goals>
            <configuration>
              <compileSourceRoots><root>${project.build.sourceDirectory}</root></compileSourceRoots>
              <outputDirectory>${project.build.directory}/lint-classes</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
