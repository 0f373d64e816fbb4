import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * Runs a program on one input after another, with its classes loaded anew for each. The other side is
 * in resident.rs. The arguments are the folder of classes, and the one with main.
 */
public final class Resident {
    private static final int REPLY_MARK = -2;
    private static final long PATIENCE_MS = 1000;
    /** Small, since its use is not measured. A program that needs more gets a process of its own. */
    private static final long STACK_BYTES = 4 << 20;
    /** The library's classes that reach no file and no thread, and keep nothing between runs. */
    private static final Pattern HARMLESS = Pattern.compile(
            "java\\.(lang\\.(?!Thread|Process|Runtime$|ClassLoader|SecurityManager)"
                    + "|io\\.(?!File(?!NotFound)|RandomAccessFile|Console)"
                    + "|util\\.(?!Locale|TimeZone|Timer)"
                    + "|lang\\.(invoke|runtime)\\.|util\\.(function|stream|regex|concurrent\\.atomic)\\."
                    + "|(math|text|nio\\.charset)\\.|awt\\.(?=Point$))[\\w$]+");

    private static final Map<String, byte[]> ownClasses = new HashMap<>();

    public static void main(String[] arguments) throws Exception {
        DataInputStream orders = new DataInputStream(System.in);
        DataOutputStream replies =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Properties properties = System.getProperties();
        Runtime runtime = Runtime.getRuntime();
        while (true) {
            byte[] input = new byte[orders.readInt()];
            orders.readFully(input);
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            System.setProperties((Properties) properties.clone());

            Run run = new Run(arguments[0], arguments[1]);
            Thread thread = new Thread(null, run, "main", STACK_BYTES);
            long heapBefore = runtime.totalMemory() - runtime.freeMemory();
            long started = System.nanoTime();
            thread.start();
            thread.join(PATIENCE_MS);
            if (thread.isAlive()) {
                runtime.halt(1);
            }
            replies.writeInt(REPLY_MARK);
            replies.writeInt((int) ((System.nanoTime() - started) / 1000));
            replies.writeInt((int) Math.max(runtime.totalMemory() - runtime.freeMemory() - heapBefore, 0));
            if (run.hasReturned && !run.wasRefused) {
                replies.writeInt(output.size());
                output.writeTo(replies);
            } else {
                replies.writeInt(-1);
            }
            replies.flush();
        }
    }

    private static final class Run extends ClassLoader implements Runnable {
        private final String folder;
        private final String mainClass;
        boolean hasReturned;
        /** The program may have caught the error, and gone on in another way. */
        boolean wasRefused;

        Run(String folder, String mainClass) {
            super(null);
            this.folder = folder;
            this.mainClass = mainClass;
        }

        @Override
        public void run() {
            try {
                Method main = loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                hasReturned = true;
            } catch (ReflectiveOperationException | LinkageError failure) {
                // A new process will show it.
            }
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (HARMLESS.matcher(name).matches()) {
                return super.loadClass(name, resolve);
            }
            try {
                if (!ownClasses.containsKey(name)) {
                    File file = new File(folder, name.replace('.', '/') + ".class");
                    ownClasses.put(name, Files.readAllBytes(file.toPath()));
                }
            } catch (IOException missing) {
                wasRefused = true;
                throw new ClassNotFoundException(name);
            }
            Class<?> loaded = findLoadedClass(name);
            byte[] code = ownClasses.get(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
