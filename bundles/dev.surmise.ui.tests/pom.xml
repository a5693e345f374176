<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.surmise</groupId>
    <artifactId>dev.surmise.tycho</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../releng/dev.surmise.tycho</relativePath>
  </parent>
  <artifactId>dev.surmise.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <!-- Jars from Maven Central lack the p2 metadata that would pull these in. -->
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-plugin</type><id>${swt.fragment}</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.felix.scr</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.equinox.event</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.hamcrest</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>true</useUIThread>
          <!-- Most of Eclipse's code runs too seldom here to repay the optimising compiler. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=192m</argLine>
          <systemProperties>
            <org.eclipse.equinox.simpleconfigurator.configUrl>${project.baseUri}bundles.info</org.eclipse.equinox.simpleconfigurator.configUrl>
            <org.eclipse.equinox.simpleconfigurator.exclusiveInstallation>false</org.eclipse.equinox.simpleconfigurator.exclusiveInstallation>
          </systemProperties>
          <forkedProcessTimeoutInSeconds>1800</forkedProcessTimeoutInSeconds>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
