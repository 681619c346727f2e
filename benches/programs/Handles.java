import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** Method handles, and the concurrent collections that are built on variable handles. */
public class Handles {
    static int mix(int a, int b) {
        return a * 31 + b;
    }

    public static void main(String[] args) throws Throwable {
        MethodType binary = MethodType.methodType(int.class, int.class, int.class);
        MethodHandle mix = MethodHandles.lookup().findStatic(Handles.class, "mix", binary);
        MethodHandle twice = MethodHandles.filterReturnValue(mix, MethodHandles.insertArguments(mix, 1, 7));
        VarHandle cells = MethodHandles.arrayElementVarHandle(long[].class);
        long[] array = new long[16];
        ConcurrentHashMap<Integer, LongAdder> counts = new ConcurrentHashMap<>();
        ConcurrentLinkedQueue<Integer> queue = new ConcurrentLinkedQueue<>();
        int hash = 0;
        for (int i = 0; i < 600_000; i++) {
            hash = (int) twice.invokeExact(hash, i);
            cells.getAndAdd(array, i & 15, (long) hash);
            counts.computeIfAbsent(hash & 1023, key -> new LongAdder()).increment();
            queue.add(i);
            if (i > 100) hash += queue.remove();
        }
        System.out.println(hash + " " + array[3] + " " + counts.get(5));
    }
}
