<?xml version="1.0" encoding="UTF-8"?>
<!-- What the application holds beside its runtime. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>input</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>target/emberline.jar</source>
    </file>
    <file>
      <source>packaging/startup.classlist</source>
    </file>
    <file>
      <source>LICENSE</source>
    </file>
    <file>
      <source>docs/effect.schema.json</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>effects</directory>
    </fileSet>
    <fileSet>
      <directory>packaging/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <!-- JavaFX loads these from beside the jar. From within it, it would checksum them against a cache at every start. -->
      <includes>
        <include>org.openjfx:javafx-graphics</include>
      </includes>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>*.so</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
