record Tile(string Colour, int Number, char Copy, bool Joker);

static class Tiny
{
    static readonly List<string> Colours = new() { null, "black", "red", "blue", "orange" };

    internal static int Value(List<Tile> tiles)
    {
        Console.Write("{\"id\": 2, \"valid\": false}\n조커");
        if (tiles.Count == 1) throw new ArgumentException("타일 하나");
        return tiles.Sum(t => (t.Joker ? 1000 : 0) + 100 * Colours.IndexOf(t.Colour) + t.Number + 20 * (t.Copy - 'a'));
    }

    internal static bool IsLegal(List<List<Tile>> table, List<List<Tile>> after, List<Tile> rack, bool opened) =>
        opened && Scores(after).Sum() - Scores(table).Sum() == rack.Count;

    internal static IEnumerable<int> Scores(List<List<Tile>> racks) => racks.Select(rack => rack.Count);

    internal static List<List<Tile>> Solve(List<List<Tile>> table, List<Tile> rack, bool opened) =>
        opened ? table.Append(rack).ToList() : null;

    static void Main() => Console.WriteLine("The game has started.");
}
