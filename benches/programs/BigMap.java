import java.util.HashMap;
import java.util.Map;

/** A live set of many small objects (argument: thousands of entries), built and then replaced piece by piece. */
public class BigMap {
    public static void main(String[] args) {
        int size = 1_000 * (args.length > 0 ? Integer.parseInt(args[0]) : 1_000);
        Map<Long, int[]> map = new HashMap<>();
        long sum = 0;
        for (long step = 0; step < 3L * size; step++) {
            int[] old = map.put(step * 7_919 % size, new int[] {(int) step, 0, 0, 0});
            if (old != null) sum += old[0];
        }
        System.out.println(sum);
    }
}
