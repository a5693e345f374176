    <!-- What the newest Eclipse needs beyond the bundles of 2024-12. When a release needs more, Tycho names it. -->
    <location type="Maven" label="Icons as SVG" includeDependencyDepth="none" includeSource="false" missingManifest="error">
      <dependencies>
        <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.svg</artifactId><version>RELEASE</version><type>jar</type></dependency>
        <dependency><groupId>com.github.weisj</groupId><artifactId>jsvg</artifactId><version>2.1.0</version><type>jar</type></dependency>
        <dependency><groupId>org.apache.aries.spifly</groupId><artifactId>org.apache.aries.spifly.dynamic.bundle</artifactId><version>1.3.7</version><type>jar</type></dependency>
        <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-analysis</artifactId><version>9.10.1</version><type>jar</type></dependency>
        <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.10.1</version><type>jar</type></dependency>
        <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-tree</artifactId><version>9.10.1</version><type>jar</type></dependency>
        <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-util</artifactId><version>9.10.1</version><type>jar</type></dependency>
      </dependencies>
    </location>
