import java.util.HashMap;
import java.util.Map;

/** A tree-walking interpreter with boxed values and type tests, all of it run from a static initialiser. */
public class Evaluator {
    sealed interface Node {}

    record Literal(Object value) implements Node {}

    record Name(String name) implements Node {}

    record Binary(char operator, Node left, Node right) implements Node {}

    record Choice(Node test, Node yes, Node no) implements Node {}

    record Call(Node argument) implements Node {}

    static final Node N = new Name("n");
    static final Node FIBONACCI = new Choice(new Binary('<', N, new Literal(2L)), N, new Binary('+',
            new Call(new Binary('-', N, new Literal(1L))), new Call(new Binary('-', N, new Literal(2L)))));
    static long calls;
    static final Object RESULT = evaluate(new Call(new Literal(29L)), Map.of());

    static Object evaluate(Node node, Map<String, Object> scope) {
        if (node instanceof Literal literal) return literal.value();
        if (node instanceof Name name) return scope.get(name.name());
        if (node instanceof Choice choice) {
            return evaluate((Boolean) evaluate(choice.test(), scope) ? choice.yes() : choice.no(), scope);
        }
        if (node instanceof Call call) {
            calls++;
            Map<String, Object> inner = new HashMap<>();
            inner.put("n", evaluate(call.argument(), scope));
            return evaluate(FIBONACCI, inner);
        }
        Binary binary = (Binary) node;
        long left = (Long) evaluate(binary.left(), scope), right = (Long) evaluate(binary.right(), scope);
        return switch (binary.operator()) {
            case '<' -> (Object) (left < right);
            case '+' -> (Object) (left + right);
            default -> (Object) (left - right);
        };
    }

    public static void main(String[] args) {
        System.out.println(RESULT + " in " + calls);
    }
}
