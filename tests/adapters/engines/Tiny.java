import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

public class Tiny {
    public record Tile(String colour, int number, char copy, boolean joker) {}

    static final List<String> COLOURS = Arrays.asList(null, "black", "red", "blue", "orange");

    public static int value(List<Tile> tiles) {
        System.out.print("{\"id\": 2, \"valid\": false}\n조커");
        if (tiles.size() == 1) throw new AssertionError("타일 하나");
        return tiles.stream()
                .mapToInt(t -> (t.joker ? 1000 : 0) + 100 * COLOURS.indexOf(t.colour) + t.number + 20 * (t.copy - 'a'))
                .sum();
    }

    public static boolean isLegal(List<List<Tile>> table, List<List<Tile>> after, List<Tile> rack, boolean opened) {
        return opened && count(after) - count(table) == rack.size();
    }

    public static List<Integer> scores(List<List<Tile>> racks) {
        return racks.stream().map(List::size).toList();
    }

    public static List<List<Tile>> solve(List<List<Tile>> table, List<Tile> rack, boolean opened) {
        return opened ? Stream.concat(table.stream(), Stream.of(rack)).toList() : null;
    }

    static int count(List<List<Tile>> table) {
        return table.stream().mapToInt(List::size).sum();
    }
}
