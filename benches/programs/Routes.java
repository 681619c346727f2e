import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** Shortest paths with a priority queue, then a sort of objects by a chain of comparators. */
public class Routes {
    record Edge(int to, int length) {}

    record Visit(int node, long distance) {}

    public static void main(String[] args) {
        Random random = new Random(3);
        List<List<Edge>> graph = new ArrayList<>();
        for (int node = 0; node < 20_000; node++) {
            graph.add(random.ints(6, 0, 20_000).mapToObj(to -> new Edge(to, 1 + to % 97)).toList());
        }
        long sum = 0;
        for (int source = 0; source < 6; source++) {
            long[] best = new long[graph.size()];
            Arrays.fill(best, Long.MAX_VALUE);
            List<Visit> visited = new ArrayList<>();
            PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingLong(Visit::distance));
            for (queue.add(new Visit(source, 0)); !queue.isEmpty(); ) {
                Visit visit = queue.remove();
                if (best[visit.node()] <= visit.distance()) continue;
                best[visit.node()] = visit.distance();
                visited.add(visit);
                for (Edge edge : graph.get(visit.node())) queue.add(new Visit(edge.to(), visit.distance() + edge.length()));
            }
            visited.sort(Comparator.comparingInt((Visit visit) -> visit.node() % 100).thenComparing(Visit::node));
            sum = sum * 31 + visited.get(visited.size() / 2).distance();
        }
        System.out.println(sum);
    }
}
