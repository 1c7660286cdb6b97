// In a package, so that a solution's own Path or Map cannot hide the library's.
package gridlock;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs a Java or Kotlin solution: GridlockDriver MODE CLASSES FUNCTION STACK. See runner.go for the modes. */
public final class GridlockDriver {
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    /** Buffered, unlike System.out, so that debug prints cost little of a case's time. */
    private static final PrintStream OUT = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    private static final PrintStream ERR = System.err;
    /** If set, each request starts with the folder of the package to run, from beside CLASSES, and a space. */
    private static final boolean VARIANTS = Boolean.getBoolean("gridlock.variants");
    private static final String SAMPLES = System.getenv("GRIDLOCK_SAMPLES");
    private static final boolean CHARACTERS = System.getenv("GRIDLOCK_CHARACTERS") != null;

    /** Defines the solution's classes anew, so that no static field outlives a case. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = CLASSES.get(name);
            if (code == null) return super.loadClass(name, resolve);
            synchronized (getClassLoadingLock(name)) {
                Class<?> known = findLoadedClass(name);
                return known != null ? known : defineClass(name, code, 0, code.length);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        if (args[0].equals("compile")) {
            compile();
            return;
        }
        if (!VARIANTS) read(Paths.get(args[1]));
        else if (args[0].equals("once")) read(Paths.get(args[1]).resolveSibling(System.getenv("GRIDLOCK_VARIANT")));
        if (SAMPLES != null) startSampling();
        new Thread(null, () -> serve(args[0], Paths.get(args[1]), args[2]), "main", Long.parseLong(args[3])).start();
    }

    /** Runs javac for each request, which is its arguments. A compiler that has run once is several times as fast. */
    private static void compile() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = requests.readLine()) != null; )
            mark(OUT, "done " + javax.tools.ToolProvider.getSystemJavaCompiler().run(null, OUT, OUT, request.split(" ")));
    }

    /** Writes down, again and again, which line of the solution is running. See profile.go. */
    private static void startSampling() throws IOException {
        PrintStream samples = new PrintStream(new FileOutputStream(SAMPLES), true);
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() {
                for (Map.Entry<Thread, StackTraceElement[]> stack : Thread.getAllStackTraces().entrySet()) {
                    if (stack.getKey().getState() != Thread.State.RUNNABLE) continue;
                    for (StackTraceElement frame : stack.getValue()) {
                        if (!String.valueOf(frame.getFileName()).startsWith("GridlockSource.")) continue;
                        samples.println(String.valueOf(frame.getLineNumber()).concat(" 1")); // + is slow the first time
                        break;
                    }
                }
            }
        }, 3, 3);
    }

    /** Takes the classes of a folder or a jar as the solution's. */
    private static void read(Path path) throws IOException {
        CLASSES.clear();
        Path root = Files.isDirectory(path) ? path : FileSystems.newFileSystem(path, (ClassLoader) null).getPath("/");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = (VARIANTS ? root.getParent() : root).relativize(file).toString().replace('\\', '.').replace('/', '.');
                if (name.endsWith(".class") && !name.startsWith("kotlin.") && !name.startsWith("META-INF.")
                        && !name.startsWith("org.jetbrains.") && !name.startsWith("org.intellij.") && !name.startsWith("gridlock.GridlockDriver"))
                    CLASSES.put(name.substring(0, name.length() - 6), Files.readAllBytes(file));
            }
        }
    }

    private static void serve(String mode, Path classes, String function) {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        try {
            if (mode.equals("once")) {
                runMain();
                return;
            }
            keepFlushing();
            for (String request; (request = requests.readLine()) != null; ) {
                if (VARIANTS) {
                    String[] parts = request.split(" ", 2);
                    read(classes.resolveSibling(parts[0]));
                    request = parts[1];
                }
                System.setOut(new PrintStream(OUT, false, "UTF-8") {
                    @Override
                    public void close() { flush(); }
                });
                try {
                    mark(OUT, "done " + (mode.equals("call") ? call(function, request) : feed(request)));
                } catch (InvocationTargetException | LinkageError failure) {
                    show(failure);
                    mark(OUT, "fail");
                    mark(ERR, "fail");
                }
            }
        } catch (Throwable failure) {
            show(failure);
            System.exit(1);
        }
    }

    /** Lets out the prints of a case that exits, or never ends. */
    private static void keepFlushing() {
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() { OUT.flush(); }
        }, 50, 50);
    }

    private static void show(Throwable failure) {
        Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
        if (VARIANTS) ERR.println(cause);
        else cause.printStackTrace();
    }

    private static void mark(PrintStream stream, String text) {
        stream.print("\0gridlock " + text + "\n");
        stream.flush();
    }

    private static String call(String function, String request) throws ReflectiveOperationException {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        String[] texts = request.split(" ");
        Class<?>[] usual = new Class<?>[texts.length];
        Arrays.fill(usual, CHARACTERS ? char[][].class : int[][].class);
        Method solution = find(function, "Solution", takes(usual));
        if (solution == null)
            solution = find(function, "Solution", method -> method.getParameterCount() == texts.length
                    && Arrays.stream(method.getGenericParameterTypes()).allMatch(type -> convert(new int[1][1], type) != null));
        if (solution == null) throw new NoSuchMethodException("gridlock: no solution takes grids");
        Object[] grids = new Object[texts.length];
        for (int i = 0; i < texts.length; i++) {
            String[] rows = texts[i].split("/");
            int[][] grid = new int[rows.length][rows[0].length()];
            for (int r = 0; r < rows.length; r++)
                for (int c = 0; c < grid[r].length; c++) grid[r][c] = rows[r].charAt(c) - '0';
            grids[i] = convert(grid, solution.getGenericParameterTypes()[i]);
        }
        Object owner = owner(solution);
        mark(OUT, "start");
        return spell(solution.invoke(owner, grids));
    }

    private static String spell(Object value) {
        if (!(value instanceof String)) {
            String listed = Arrays.deepToString(new Object[] {value}); // shows an array's items
            return listed.substring(1, listed.length() - 1).replace('\n', ' ');
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : ((String) value).toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') quoted.append('\\').append(String.format("u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }

    /** Returns a grid, a row or a cell as the given type, or null if that is no array, list or type of a cell. */
    private static Object convert(Object value, Type type) {
        if (type instanceof WildcardType) return convert(value, ((WildcardType) type).getUpperBounds()[0]);
        if (value instanceof Integer) {
            if (CHARACTERS && (type == char.class || type == Character.class)) return (char) ('0' + (Integer) value);
            if (CHARACTERS && type == String.class) return value.toString().intern();
            if (type == long.class || type == Long.class) return Long.valueOf((Integer) value);
            return type == int.class || type == Integer.class ? value : null;
        }
        Class<?> outer = erase(type);
        if (type == value.getClass()) return value;
        Type inner = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : outer.getComponentType();
        List<Object> items = outer == Vector.class ? new Vector<>() : outer == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
        if (type instanceof ParameterizedType && outer.isInstance(items)) inner = ((ParameterizedType) type).getActualTypeArguments()[0];
        if (inner == null) return null;
        for (int i = 0; i < Array.getLength(value); i++) items.add(convert(Array.get(value, i), inner));
        if (items.contains(null)) return null;
        if (!outer.isArray()) return items;
        Object array = Array.newInstance(outer.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType) return erase(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType) return Array.newInstance(erase(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static String feed(String request) throws ReflectiveOperationException {
        System.setIn(new ByteArrayInputStream(request.replace('/', '\n').getBytes()));
        mark(OUT, "start");
        runMain();
        if (VARIANTS) joinThreads();
        return "";
    }

    /** Waits for the solution's threads, as the JVM does before it exits. */
    private static void joinThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread == Thread.currentThread() || thread.isDaemon() || thread.getName().equals("DestroyJavaVM")) continue;
            try {
                thread.join();
            } catch (InterruptedException ignored) {
                return;
            }
        }
    }

    private static void runMain() throws ReflectiveOperationException {
        Method main = find("main", "Main", takes(String[].class));
        if (main != null) main.invoke(owner(main), (Object) new String[0]);
        else if ((main = find("main", "Main", takes())) != null) main.invoke(owner(main));
        else throw new NoSuchMethodException("main");
    }

    private static Predicate<Method> takes(Class<?>... types) {
        return method -> Arrays.equals(method.getParameterTypes(), types);
    }

    /** Finds a method in any class, but prefers the class with the usual name. */
    private static Method find(String name, String usual, Predicate<Method> fits) throws ClassNotFoundException {
        Loader loader = new Loader();
        Method found = null;
        for (String owner : CLASSES.keySet())
            for (Method method : loader.loadClass(owner).getDeclaredMethods())
                if (method.getName().equals(name) && fits.test(method)
                        && !Modifier.isAbstract(method.getModifiers())
                        && (found == null || ("." + owner).endsWith("." + usual) || owner.endsWith("$" + usual)))
                    found = method;
        if (found != null) found.setAccessible(true);
        return found;
    }

    private static Object owner(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> maker = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        maker.setAccessible(true);
        return outer == null ? maker.newInstance() : maker.newInstance(create(outer));
    }
}
