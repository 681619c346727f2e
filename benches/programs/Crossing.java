/** Prints the nanoseconds of each way across JNI (argument: the library that is built from crossing.c). */
public class Crossing {
    static native int down(int x);

    static native int up(int calls);

    static native int first(int[] array);

    static native int initial(String text);

    static int back(int x) {
        return x + 1;
    }

    static long start;

    static void report(String name, int calls) {
        System.out.printf("%s\t%.1f%n", name, (System.nanoTime() - start) / (double) calls);
        start = System.nanoTime();
    }

    @SuppressWarnings("restricted")
    public static void main(String[] args) {
        System.load(args[0]);
        int many = 3_000_000;
        start = System.nanoTime();
        for (int i = 0; i < many; i++) down(i);
        report("call from Java to C", many);
        report("call from C to Java", up(many));
        for (int size : new int[] {8, 1_000_000}) {
            int calls = size == 8 ? many : 300;
            int[] array = new int[size];
            String text = "x".repeat(size);
            start = System.nanoTime();
            for (int i = 0; i < calls; i++) first(array);
            report(String.format("get and release %,d ints", size), calls);
            for (int i = 0; i < calls; i++) initial(text);
            report(String.format("get and release %,d characters as UTF", size), calls);
        }
    }
}
