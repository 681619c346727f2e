import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;

/** Threads that hand work to each other: a bounded queue, a contended monitor, futures and a parallel stream. */
public class Pipeline {
    static final int ITEMS = 200_000;
    static long total;

    static synchronized void add(long amount) {
        total += amount;
    }

    public static void main(String[] args) throws InterruptedException {
        BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1_024);
        CompletableFuture<Void> consumer = CompletableFuture.runAsync(() -> {
            try {
                for (int i = 0; i < ITEMS; i++) add(queue.take());
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        });
        for (int i = 0; i < ITEMS; i++) {
            queue.put(i);
            add(1);
        }
        consumer.join();
        LongStream.range(0, 10 * ITEMS).parallel().map(n -> n * n % 1_001).forEach(Pipeline::add);
        System.out.println(total);
    }
}
