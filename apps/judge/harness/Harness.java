// Calls a Java solution, with LeetCode's imports and its Pair.
// judge-language: Java
// judge-extensions: .java
// judge-comment: //
// judge-needs: javac java
// judge-package: default-jdk-headless
// judge-replace: ^\s*(package\s+[\w.]+|import\s+javafx\.util\.(Pair|\*))\s*;
// judge-replace: \bpublic\s+((final\s+|abstract\s+)?(class|interface|enum|record)\s) WITH $1
// judge-prefix: import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import ladder.Harness.*;
// judge-build: javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -Xmaxerrs 3 -d . Harness.java solution.java
// judge-run: java -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx400m -Xss32m -cp . ladder.Harness '@CALL@' @PROBLEM@
package ladder;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Harness {
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }

    private static Class<?> owner;
    private static Method method;
    private static boolean isLock;

    /** `call` is like "Outer::Inner().function". */
    private static void load(String call) throws ClassNotFoundException {
        String[] parts = call.replace("::", "$").split("\\(\\)\\.");
        owner = Class.forName(parts[0]);
        for (Method other : owner.getDeclaredMethods()) {
            boolean fits = other.getName().equals(parts[1]) && other.getParameterCount() == (isLock ? 2 : 3);
            if (fits && (method == null || Modifier.isPublic(other.getModifiers()))) method = other;
        }
        if (method == null) {
            System.err.println("solution.java: " + parts[1] + " does not take the problem's arguments");
            System.exit(65);
        }
        method.setAccessible(true);
    }

    private static Object solve(String from, String to, List<String> words) throws Exception {
        Class<?> type = method.getParameterTypes()[isLock ? 0 : 2];
        Object list = type.isArray() ? words.toArray(new String[0])
            : Set.class.isAssignableFrom(type) ? new HashSet<>(words) : new ArrayList<>(words);
        Object solution = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            solution = constructor.newInstance();
        }
        return isLock ? method.invoke(solution, list, to) : method.invoke(solution, from, to, list);
    }

    private static String textOf(Object answer) {
        if (!(answer instanceof Collection)) return String.valueOf(answer);
        StringBuilder text = new StringBuilder();
        for (Object ladder : (Collection<?>) answer) {
            for (Object word : (Collection<?>) ladder) text.append(word).append(' ');
            text.append(';');
        }
        return text.toString();
    }

    private static String describe(Throwable error) {
        if (error instanceof OutOfMemoryError) return "memory";
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName())) {
                return "solution.java:" + frame.getLineNumber() + ": " + error;
            }
        }
        return error.toString();
    }

    public static void main(String[] arguments) throws Exception {
        isLock = arguments[1].equals("752");
        load(arguments[0]);
        BufferedReader cases = new BufferedReader(new FileReader("/dev/fd/3"));
        PrintWriter replies = new PrintWriter(new FileWriter("/dev/fd/4"), true);
        replies.println("ready");
        for (String line; (line = cases.readLine()) != null; ) {
            List<String> words = Arrays.asList(line.split(" "));
            String reply;
            try {
                reply = "=" + textOf(solve(words.get(0), words.get(1), words.subList(2, words.size())));
            } catch (InvocationTargetException thrown) {
                reply = "!" + describe(thrown.getCause());
            }
            replies.println(reply.replace('\n', ' '));
        }
    }
}
