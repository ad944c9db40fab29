<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>plumbline-plugin-mesh</artifactId>
  <name>Plumbline mesh plugin</name>
  <description>Imports OBJ and STL, and exports OBJ.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-plugin-support</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.earcut4j</groupId>
      <artifactId>earcut4j</artifactId>
      <version>2.2.2</version>
    </dependency>
  </dependencies>
</project>
