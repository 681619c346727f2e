import java.util.function.UnaryOperator;

/** The smallest programs: a line of output, or (any argument) one with a lambda, a record and concatenation. */
public class Start {
    record Order(String drink, int shots) {}

    public static void main(String[] args) {
        if (args.length == 0) {
            System.out.println("Ready");
        } else {
            UnaryOperator<Order> stronger = order -> new Order(order.drink(), order.shots() + 1);
            System.out.println("Ready: " + stronger.apply(new Order(args[0], 1)));
        }
    }
}
