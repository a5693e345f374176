<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.surmise.feature"><category name="surmise"/></feature>
  <category-def name="surmise" label="Surmise"/>
  <!-- What a plain Eclipse with JDT may lack. -->
  <bundle id="org.eclipse.elk.core"/>
  <bundle id="org.eclipse.elk.graph"/>
  <bundle id="org.eclipse.elk.alg.common"/>
  <bundle id="org.eclipse.elk.alg.layered"/>
  <bundle id="org.eclipse.xtext"/>
  <bundle id="org.eclipse.xtext.util"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <bundle id="org.eclipse.xtend.lib"/>
  <bundle id="org.eclipse.xtend.lib.macro"/>
  <bundle id="org.antlr.runtime"/>
  <bundle id="com.google.inject"/>
  <bundle id="org.aopalliance"/>
  <bundle id="com.google.guava"/>
  <bundle id="com.google.guava.failureaccess"/>
  <bundle id="org.apache.log4j"/>
  <bundle id="com.google.gson"/>
  <bundle id="org.apache.commons.commons-csv"/>
  <bundle id="org.objectweb.asm"/>
  <bundle id="jakarta.inject.jakarta.inject-api"/>
  <bundle id="dk.brics.automaton"/>
  <bundle id="org.ojalgo"/>
</site>
