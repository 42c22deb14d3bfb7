<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>mirls</groupId>
    <artifactId>mirls</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>passes</artifactId>
  <description>Model to findings and edits</description>

  <dependencies>
    <dependency>
      <groupId>mirls</groupId>
      <artifactId>grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.16</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
