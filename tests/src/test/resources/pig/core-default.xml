<!--
  Every job copies, writes and parses Hadoop's thousand defaults many times over, which is most of
  what a tiny job costs. This file and the three empty ones beside it hide all but those it needs.
-->
<configuration>
  <property><name>fs.file.impl</name><value>dev.pannage.harness.PigWorker$PlainFileSystem</value></property>
  <property><name>fs.AbstractFileSystem.file.impl</name><value>org.apache.hadoop.fs.local.LocalFs</value></property>
  <property><name>fs.defaultFS</name><value>file:///</value></property>
  <property><name>mapreduce.cluster.local.dir</name><value>${java.io.tmpdir}/local</value></property>
  <property><name>mapreduce.jobtracker.staging.root.dir</name><value>${java.io.tmpdir}/staging</value></property>
  <property><name>mapreduce.jobtracker.system.dir</name><value>${java.io.tmpdir}/system</value></property>
</configuration>
