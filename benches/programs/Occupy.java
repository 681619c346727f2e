import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Loads a VM with many threads or classes (arguments: threads, classes or dropped, and how many). */
public class Occupy {
    public static class Plugin {}

    static final class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    static void threads(int count) {
        CountDownLatch started = new CountDownLatch(count);
        for (int i = 0; i < count; i++) {
            new Thread(() -> {
                started.countDown();
                try {
                    started.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }).start();
        }
    }

    public static void main(String[] args) throws Exception {
        int count = Integer.parseInt(args[1]);
        if (args[0].equals("threads")) {
            threads(count);
            return;
        }
        byte[] bytes;
        try (InputStream in = Occupy.class.getResourceAsStream("Occupy$Plugin.class")) {
            bytes = in.readAllBytes();
        }
        List<Object> kept = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Object plugin = new Loader().define(bytes).getConstructor().newInstance();
            if (args[0].equals("classes")) kept.add(plugin);
        }
        System.out.println(kept.size());
    }
}
