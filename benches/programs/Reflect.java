import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** What a framework does: reflective calls, fields and constructors, and a dynamic proxy. */
public class Reflect {
    public interface Meter {
        int add(int amount);
    }

    public static class Counter implements Meter {
        public int total;

        @Override public int add(int amount) {
            return total += amount;
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Constructor<Counter> constructor = Counter.class.getConstructor();
        Method add = Counter.class.getMethod("add", int.class);
        Field total = Counter.class.getField("total");
        Counter shared = new Counter();
        Meter proxy = (Meter) Proxy.newProxyInstance(Reflect.class.getClassLoader(), new Class<?>[] {Meter.class},
                (self, method, arguments) -> method.invoke(shared, arguments));
        long sum = 0;
        for (int i = 0; i < 400_000; i++) {
            Counter counter = constructor.newInstance();
            total.setInt(counter, i);
            sum += (Integer) add.invoke(counter, 3) + total.getInt(counter) + proxy.add(i & 7);
            if (i % 64 == 0) sum += Counter.class.getDeclaredMethods().length + Class.forName("Reflect").getName().length();
        }
        System.out.println(sum);
    }
}
