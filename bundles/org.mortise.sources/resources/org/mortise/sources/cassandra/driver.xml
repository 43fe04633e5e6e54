<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars that `mortise install cassandra` fetches. A change needs a new version in CqlClient.ADD_ON. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.mortise</groupId>
  <artifactId>cassandra-driver</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-core</artifactId>
      <version>4.19.4</version>
    </dependency>
    <!-- The driver would otherwise log to the user's terminal. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.26</version>
    </dependency>
  </dependencies>
</project>
