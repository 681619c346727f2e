import java.util.ArrayList;
import java.util.List;

/** A fixed amount of allocating work, shared among some threads (argument). */
public class Scaling {
    static long work(int rounds) {
        long sum = 0;
        for (int round = 0; round < rounds; round++) {
            List<long[]> rows = new ArrayList<>();
            for (int i = 0; i < 100; i++) rows.add(new long[] {i, round});
            for (long[] row : rows) sum += row[0] * row[1] % 7;
        }
        return sum;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] threads = new Thread[args.length > 0 ? Integer.parseInt(args[0]) : 2];
        long[] sums = new long[threads.length];
        for (int i = 0; i < threads.length; i++) {
            int own = i;
            threads[i] = new Thread(() -> sums[own] = work(300_000 / threads.length));
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(sums[0]);
    }
}
