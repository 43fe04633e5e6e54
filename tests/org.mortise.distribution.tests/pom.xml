<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mortise</groupId>
    <artifactId>org.mortise.tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.mortise.distribution.tests</artifactId>
  <description>Tests the built archives and the launcher of a checkout, as processes.</description>

  <dependencies>
    <dependency>
      <groupId>org.mortise</groupId><artifactId>org.mortise.testing</artifactId><version>${project.version}</version>
    </dependency>
    <!-- Only for the order of the build. -->
    <dependency>
      <groupId>org.mortise</groupId>
      <artifactId>org.mortise.eclipse</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <mortise.root>${root}</mortise.root>
            <mortise.version>${project.version}</mortise.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
