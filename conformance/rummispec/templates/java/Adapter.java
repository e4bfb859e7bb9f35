// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

// To call package-private code, name its package here. This file can stay where it is.
// package com.example.rummikub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

public class Adapter {
    /**
     * @param id "R13a": one physical tile
     * @param colour "black", "red", "blue" or "orange", and null for a joker
     * @param number 1 to 13, and 0 for a joker
     * @param copy 'a' or 'b'
     */
    record WireTile(String id, String colour, int number, char copy, boolean joker) {}

    static final Map<Character, String> COLOURS = Map.of('K', "black", 'R', "red", 'B', "blue", 'O', "orange");

    // A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
    static String tileName(String colour, int number) {
        if (colour == null) return "J";
        return COLOURS.keySet().stream().filter(key -> COLOURS.get(key).equals(colour)).findAny().get() + "" + number;
    }

    // ---- Your part ----

    // Make your engine's kind of tile, and change the return type to match.
    static WireTile myTile(WireTile tile) {
        return tile;
    }

    // LIVE.TXT
    // Are the tiles a set? If your engine must be told, "kind" is "run" or "group".
    static Map<String, ?> checkSet(JsonObject request) throws Exception {
        var tiles = tiles(request.get("tiles"), Adapter::myTile);
        // return Map.of("valid", Engine.isSet(tiles)); // Add "value" if your engine counts a set's points.
        return Map.of("unsupported", "check_set is not filled in yet");
    }

    // Is the play legal? The request also has "kinds", "played" and "rack_after".
    static Map<String, ?> checkTurn(JsonObject request) throws Exception {
        var opened = request.get("opened").getAsBoolean();
        var table = sets(request.get("table"), Adapter::myTile);
        var rack = tiles(request.get("rack"), Adapter::myTile);
        var tableAfter = sets(request.get("table_after"), Adapter::myTile);
        // return Map.of("legal", Engine.isLegal(table, tableAfter, rack, opened));
        return Map.of("unsupported", "check_turn is not filled in yet");
    }

    // OPERATIONS.TXT

    // For example:
    //
    // static Map<String, ?> scoreGame(JsonObject request) throws Exception {
    //     var players = new ArrayList<JsonObject>();
    //     request.getAsJsonArray("players").forEach(player -> players.add(player.getAsJsonObject()));
    //     var racks = players.stream().map(player -> tiles(player.get("rack"), Adapter::myTile)).toList();
    //     return Map.of("scores", Engine.scores(racks));
    // }
    //
    // static Map<String, ?> bestPlay(JsonObject request) throws Exception {
    //     var table = sets(request.get("table"), Adapter::myTile);
    //     var rack = tiles(request.get("rack"), Adapter::myTile);
    //     var after = Engine.solve(table, rack, request.get("opened").getAsBoolean());
    //     if (after == null) return Collections.singletonMap("table_after", null);
    //     var names = after.stream().map(set -> set.stream().map(t -> tileName(t.colour(), t.number())).toList());
    //     return Map.of("table_after", names.toList());
    // }

    // The operations that you offer.
    static final Map<String, Operation> OPERATIONS = Map.ofEntries(
            Map.entry("check_set", Adapter::checkSet),
            Map.entry("check_turn", Adapter::checkTurn));

    // If your engine has settings, take them from the request's "rules".
    static Map<String, ?> hello(JsonObject request) {
        var ops = List.copyOf(OPERATIONS.keySet());
        // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
        // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
        return Map.of("protocol", 1, "name", "my-engine", "ops", ops, "moves_only", false);
    }

    // ---- The protocol: nothing to change below ----

    interface Operation {
        Map<String, ?> answer(JsonObject request) throws Exception;
    }

    static final Gson GSON = new GsonBuilder().serializeNulls().create();

    static WireTile parseTile(String id) {
        int last = id.length() - 1;
        boolean joker = id.charAt(0) == 'J';
        int number = joker ? 0 : Integer.parseInt(id.substring(1, last));
        return new WireTile(id, COLOURS.get(id.charAt(0)), number, id.charAt(last), joker);
    }

    static <T> List<T> tiles(JsonElement ids, Function<WireTile, T> make) {
        var tiles = new ArrayList<T>();
        ids.getAsJsonArray().forEach(id -> tiles.add(make.apply(parseTile(id.getAsString()))));
        return tiles;
    }

    static <T> List<List<T>> sets(JsonElement table, Function<WireTile, T> make) {
        var sets = new ArrayList<List<T>>();
        table.getAsJsonArray().forEach(ids -> sets.add(tiles(ids, make)));
        return sets;
    }

    static JsonObject answer(JsonObject request) {
        String op = request.get("op").getAsString();
        Operation unknown = ignored -> Map.of("unsupported", "no such operation");
        try {
            var reply = op.equals("hello") ? hello(request) : OPERATIONS.getOrDefault(op, unknown).answer(request);
            return GSON.toJsonTree(reply).getAsJsonObject();
        } catch (Throwable error) {
            error.printStackTrace();
            return GSON.toJsonTree(Map.of("error", error.toString())).getAsJsonObject();
        }
    }

    public static void main(String[] arguments) throws IOException {
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.setOut(System.err); // What the engine prints goes to stderr.
        for (String line; (line = requests.readLine()) != null; ) {
            JsonObject request = JsonParser.parseString(line).getAsJsonObject();
            JsonObject reply = answer(request);
            reply.add("id", request.get("id"));
            replies.print("\n" + reply + "\n"); // The first newline ends any unfinished log line.
        }
    }
}
