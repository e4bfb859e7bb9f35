// Compiles Adapter.java and runs it. The adapter and your engine share one class loader, which a call to
// package-private code needs. Change this file only if your classes or jars are somewhere else.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

public class RunAdapter {
    // The output of Maven, Gradle, IntelliJ IDEA and Eclipse, and then jars, in this folder or in any module.
    static final List<String> PLACES = List.of(
            "target/classes", "build/classes/*/main", "build/resources/main", "out/production/*", "bin",
            "lib/*.jar", "libs/*.jar", "target/dependency/*.jar");
    static final int DEPTH = 7;

    static List<Path> classPath() {
        var all = new ArrayList<Path>();
        list(new File("."), DEPTH, all);
        var found = new ArrayList<Path>();
        for (String place : PLACES) {
            var matcher = FileSystems.getDefault().getPathMatcher("glob:**/" + place);
            all.stream().filter(matcher::matches).sorted().forEach(found::add);
        }
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) found.add(Path.of(entry));
        found.add(Path.of("."));
        found.add(Path.of("/usr/share/java/gson.jar")); // Debian's and Ubuntu's libgoogle-gson-java.
        return found;
    }

    static void list(File folder, int depth, List<Path> all) {
        File[] files = folder.listFiles((parent, name) -> !name.startsWith(".") && !name.equals("node_modules"));
        if (files == null || depth == 0) return;
        for (File file : files) {
            all.add(file.toPath());
            list(file, depth - 1, all);
        }
    }

    // Each class by its name. Nothing is written to disk.
    static Map<String, ByteArrayOutputStream> compile(List<Path> classPath) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var disk = compiler.getStandardFileManager(null, null, UTF_8);
        disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        var classes = new HashMap<String, ByteArrayOutputStream>();
        var memory = new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        var options = List.of("-proc:none", "-Xmaxerrs", "1");
        if (!compiler.getTask(null, memory, null, options, null, disk.getJavaFileObjects("Adapter.java")).call()) {
            System.err.println("If a package or a class is missing, build your engine, and put Gson's jar in lib/.");
            System.exit(1);
        }
        return classes;
    }

    public static void main(String[] arguments) throws Exception {
        var classPath = classPath();
        var classes = compile(classPath);
        var urls = new ArrayList<URL>();
        for (Path entry : classPath) urls.add(entry.toUri().toURL());
        var loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                var code = classes.get(name);
                return code == null ? super.findClass(name) : defineClass(name, code.toByteArray(), 0, code.size());
            }
        };
        Thread.currentThread().setContextClassLoader(loader);
        String adapter = classes.keySet().stream().filter(name -> name.matches("(.*\\.)?Adapter")).findAny().get();
        loader.loadClass(adapter).getMethod("main", String[].class).invoke(null, (Object) arguments);
    }
}
