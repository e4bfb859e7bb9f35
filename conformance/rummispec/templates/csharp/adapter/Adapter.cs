// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

#if RUMMISPEC // So a project of yours that takes in every .cs file leaves this one out.
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

// Name your engine's kind of tile.
using MyTile = Rummispec.WireTile;

namespace Rummispec;

/// <param name="Id">"R13a": one physical tile</param>
/// <param name="Colour">"black", "red", "blue" or "orange", and null for a joker</param>
/// <param name="Number">1 to 13, and 0 for a joker</param>
/// <param name="Copy">'a' or 'b'</param>
record WireTile(string Id, string Colour, int Number, char Copy, bool Joker);

static class Adapter
{
    static readonly Dictionary<char, string> Colours =
        new() { ['K'] = "black", ['R'] = "red", ['B'] = "blue", ['O'] = "orange" };

    // A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
    static string TileName(string colour, int number) =>
        colour is null ? "J" : $"{Colours.First(pair => pair.Value == colour).Key}{number}";

    // ---- Your part ----

    // Make your engine's kind of tile, which you name at the top of this file.
    static MyTile MakeTile(WireTile tile)
    {
        return tile;
    }

    // LIVE.TXT
    // Are the tiles a set? If your engine must be told, request["kind"] is "run" or "group".
    static object CheckSet(JsonNode request)
    {
        var tiles = Tiles(request["tiles"]);
        // return new { valid = Engine.IsSet(tiles) }; // Add value if your engine counts a set's points.
        return new { unsupported = "check_set is not filled in yet" };
    }

    // Is the play legal? The request also has "kinds", "played" and "rack_after".
    static object CheckTurn(JsonNode request)
    {
        var opened = (bool)request["opened"];
        var table = Sets(request["table"]);
        var rack = Tiles(request["rack"]);
        var tableAfter = Sets(request["table_after"]);
        // return new { legal = Engine.IsLegal(table, tableAfter, rack, opened) };
        return new { unsupported = "check_turn is not filled in yet" };
    }

    // OPERATIONS.TXT

    // For example:
    //
    // static object ScoreGame(JsonNode request)
    // {
    //     var racks = request["players"].AsArray().Select(player => Tiles(player["rack"])).ToList();
    //     return new { scores = Engine.Scores(racks) };
    // }
    //
    // static object BestPlay(JsonNode request)
    // {
    //     var after = Engine.Solve(Sets(request["table"]), Tiles(request["rack"]), (bool)request["opened"]);
    //     return new { table_after = after?.Select(set => set.Select(t => TileName(t.Colour, t.Number))) };
    // }

    // The operations that you offer.
    static readonly Dictionary<string, Func<JsonNode, object>> Operations = new()
    {
        ["check_set"] = CheckSet,
        ["check_turn"] = CheckTurn,
    };

    // If your engine has settings, take them from request["rules"].
    static object Hello(JsonNode request)
    {
        // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
        // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
        return new { protocol = 1, name = "my-engine", ops = Operations.Keys, moves_only = false };
    }

    // ---- The protocol: nothing to change below ----

    static WireTile ParseTile(string id)
    {
        var joker = id[0] == 'J';
        return new(id, Colours.GetValueOrDefault(id[0]), joker ? 0 : int.Parse(id[1..^1]), id[^1], joker);
    }

    static List<MyTile> Tiles(JsonNode ids) => ids.AsArray().Select(id => MakeTile(ParseTile((string)id))).ToList();

    static List<List<MyTile>> Sets(JsonNode table) => table.AsArray().Select(Tiles).ToList();

    static JsonNode Answer(JsonNode request)
    {
        var op = (string)request["op"];
        try
        {
            var operation = op == "hello" ? Hello : Operations.GetValueOrDefault(op);
            return JsonSerializer.SerializeToNode(operation?.Invoke(request) ?? new { unsupported = "no such operation" });
        }
        catch (Exception error)
        {
            Console.Error.WriteLine(error);
            return new JsonObject { ["error"] = $"{error.GetType().Name}: {error.Message}" };
        }
    }

    static void Main()
    {
        var utf8 = new UTF8Encoding(false);
        var requests = new StreamReader(Console.OpenStandardInput(), utf8);
        var replies = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true };
        Console.SetError(new StreamWriter(Console.OpenStandardError(), utf8) { AutoFlush = true });
        Console.SetOut(Console.Error); // What the engine prints goes to stderr.
        while (requests.ReadLine() is string line)
        {
            var request = JsonNode.Parse(line);
            var reply = Answer(request);
            reply["id"] = (long)request["id"];
            replies.Write($"\n{reply.ToJsonString()}\n"); // The first newline ends any unfinished log line.
        }
    }
}
#endif
