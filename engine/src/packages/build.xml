<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of the Maven profile "packages". Paths are relative to the engine module. -->
<project name="packages" default="all">
  <property name="work" location="target/packages"/>
  <property name="jar" location="target/thrice.jar"/>
  <property name="jdk" location="${java.home}/bin"/>

  <target name="all" depends="clean, image, debian-files"/>

  <target name="clean">
    <delete dir="${work}" removeNotFollowedSymlinks="true"/>
    <delete dir="target/image" removeNotFollowedSymlinks="true"/>
  </target>

  <target name="runtime">
    <exec executable="${jdk}/jdeps" outputproperty="modules" logError="true" failonerror="true">
      <arg line="--print-module-deps --ignore-missing-deps --multi-release 17"/>
      <arg file="${jar}"/>
    </exec>
    <!-- Ctrl-C and the rarer encodings are reached through reflection, which jdeps can't see. -->
    <exec executable="${jdk}/jlink" failonerror="true">
      <arg line="--add-modules ${modules},jdk.unsupported,jdk.charsets"/>
      <arg line="--strip-debug --no-header-files --no-man-pages --output"/>
      <arg file="${work}/runtime"/>
    </exec>
    <!-- jlink leaves out the JDK's class-data archive, without which "uciok" takes much longer. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true">
      <arg line="-XX:+UseSerialGC -XX:-UseCompressedOops -XX:ObjectAlignmentInBytes=64 -Xshare:dump"/>
    </exec>
  </target>

  <target name="image" depends="runtime">
    <!-- The image's executable can't read a file of options, so it is given their text. Nor can it
      leave out a flag that clashes with the user's JAVA_TOOL_OPTIONS. So it sets no least heap size,
      and gets the serial collector as the default of a small machine, but with both compilers. -->
    <loadfile property="flags" srcFile="src/launcher/jvm.options">
      <filterchain>
        <linecontainsregexp><regexp pattern="^-(?!Xms)"/></linecontainsregexp>
        <replacestring from="-XX:+UseSerialGC"
          to="-XX:+NeverActAsServerClassMachine -XX:+TieredCompilation"/>
        <suffixlines suffix=" "/>
        <striplinebreaks/>
      </filterchain>
    </loadfile>
    <condition property="console" value="--win-console" else=""><os family="windows"/></condition>
    <copy todir="${work}/input" flatten="true">
      <file file="${jar}"/>
      <fileset dir=".." includes="LICENSE docs/install.md"/>
    </copy>
    <exec executable="${jdk}/jpackage" dir="${work}" failonerror="true">
      <arg line="--type app-image --name thrice --app-version ${project.version} ${console}"/>
      <arg line="--runtime-image runtime --input input --main-jar thrice.jar --dest ../image"/>
      <arg value="--java-options"/>
      <arg value="${flags} -XX:CompressedClassSpaceSize=64m --enable-native-access=ALL-UNNAMED"/>
    </exec>
  </target>

  <!-- All but the launcher and its link, whose modes the Maven plugin sets. -->
  <target name="debian-files">
    <property name="share" location="${work}/debian/usr/share"/>
    <copy todir="${share}/thrice/lib">
      <file file="${jar}"/>
      <fileset dir="src/launcher"/>
    </copy>
    <copy todir="${share}/doc/thrice"><fileset dir=".." includes="README.md docs/**"/></copy>
    <copy file="../LICENSE" tofile="${share}/doc/thrice/copyright"/>

    <mkdir dir="${share}/bash-completion/completions"/>
    <java classname="picocli.AutoComplete" classpath="${jar}" fork="true" failonerror="true">
      <arg line="org.thrice.cli.Cli --completionScript"/>
      <arg file="${share}/bash-completion/completions/thrice"/>
    </java>

    <java classname="picocli.codegen.docgen.manpage.ManPageGenerator" classpath="${jar}:${tools}"
        fork="true" failonerror="true">
      <arg line="org.thrice.cli.Cli --exit --outdir"/>
      <arg file="${work}/man"/>
    </java>
    <java classname="org.asciidoctor.cli.jruby.AsciidoctorInvoker" classpath="${tools}"
        dir="${work}/man" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <arg line="--backend manpage --attribute reproducible *.adoc"/>
    </java>
    <mkdir dir="${share}/man/man1"/>
    <copy todir="${share}/man/man1"><fileset dir="${work}/man" includes="*.1"/></copy>
  </target>
</project>
