import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.adaptor.EclipseStarter;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/** Starts an installed Eclipse without a workbench. Arguments: its framework jar, and the bundles that must start. */
final class InstalledBundles {
    private InstalledBundles() {}

    public static void main(String[] args) throws Exception {
        Path home = Path.of(args[0]).getParent().getParent();
        Path configuration = home.resolve("configuration");
        var properties = new Properties();
        try (var in = Files.newInputStream(configuration.resolve("config.ini"))) {
            properties.load(in);
        }
        EclipseStarter.setInitialProperties(Map.of(
                "osgi.install.area", home.toUri().toString(),
                "osgi.configuration.area", configuration.toUri().toString(),
                "osgi.bundles", properties.getProperty("osgi.bundles"),
                "org.eclipse.equinox.simpleconfigurator.configUrl",
                        properties.getProperty("org.eclipse.equinox.simpleconfigurator.configUrl"),
                "osgi.instance.area", "@none",
                "eclipse.ignoreApp", "true"));
        BundleContext context = EclipseStarter.startup(new String[0], null);
        try {
            check(context, List.of(args).subList(1, args.length));
        } finally {
            EclipseStarter.shutdown();
        }
    }

    private static void check(BundleContext context, List<String> names) throws Exception {
        Map<String, Bundle> installed = Stream.of(context.getBundles())
                .collect(Collectors.toMap(Bundle::getSymbolicName, bundle -> bundle, (first, second) -> first));
        for (String name : names) {
            if (!installed.containsKey(name)) {
                throw new IllegalStateException(name + " is not installed.");
            }
            // If the bundle does not resolve, this throws and names what it lacks.
            installed.get(name).start();
        }
        System.out.println("Installed and started: " + String.join(", ", names));
    }
}
