<configuration>
  <property>
    <name>fs.file.impl</name>
    <value>dev.pannage.harness.PigWorker$PlainFileSystem</value>
  </property>
</configuration>
