<#-- BSD and MIT name the copyright holder, so each such library has a text of its own. -->
<#function text licence library>
  <#if licence == "EPL-2.0"><#return ", see LICENSE"></#if>
  <#if licence == "Apache-2.0"><#return ", see licenses/Apache-2.0.txt"></#if>
  <#if licence == "Public Domain"><#return ""></#if>
  <#return ", see licenses/" + library.artifactId + ".txt">
</#function>
Surmise is under the Eclipse Public License 2.0, see LICENSE. It comes with the libraries below.

Their code is unchanged, though a jar may have lost its signature or gained an OSGi manifest. Each jar keeps its own
notices, in META-INF or in an about page, and these name the code of others that it holds. Guice holds a copy of ASM.
The source code of each library is published as a sources jar under the Maven coordinates given here.

This product includes software developed by the Apache Software Foundation (http://www.apache.org/).
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.name}
  ${library.groupId}:${library.artifactId}:${library.version}
<#list entry.getValue() as licence>
  ${licence}${text(licence, library)}
</#list>
<#if library.url??>
  ${library.url}
</#if>
</#list>
