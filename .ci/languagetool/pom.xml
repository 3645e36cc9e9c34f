<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars of a LanguageTool server for English, without most other languages. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>doclint-mt</groupId>
  <artifactId>languagetool-for-tests</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <properties>
    <languagetool.version>6.8</languagetool.version>
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>language-en</artifactId>
      <version>${languagetool.version}</version>
    </dependency>
    <!-- The server's language detector does not start without these three. -->
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>language-ca</artifactId>
      <version>${languagetool.version}</version>
    </dependency>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>language-es</artifactId>
      <version>${languagetool.version}</version>
    </dependency>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>language-pt</artifactId>
      <version>${languagetool.version}</version>
    </dependency>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>languagetool-server</artifactId>
      <version>${languagetool.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.languagetool</groupId>
          <artifactId>language-all</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
