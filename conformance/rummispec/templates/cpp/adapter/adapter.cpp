// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

// #include "engine.h"

namespace adapter {

using Json = nlohmann::json;

struct WireTile {
    std::string id;      // "R13a": one physical tile
    std::string colour;  // "black", "red", "blue" or "orange", and "" for a joker
    int number;          // 1 to 13, and 0 for a joker
    char copy;           // 'a' or 'b'
    bool joker;
};

const std::map<char, std::string> colours = {{'K', "black"}, {'R', "red"}, {'B', "blue"}, {'O', "orange"}};

// A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
std::string tile_name(const std::string& colour, int number) {
    for (auto& [letter, name] : colours)
        if (name == colour) return letter + std::to_string(number);
    return colour.empty() ? "J" : throw std::invalid_argument("no such colour: " + colour);
}

// ---- Your part ----

// Name your engine's kind of tile, and make one.
using MyTile = WireTile;

MyTile my_tile(const WireTile& tile) {
    return tile;
}

// These are written below.
std::vector<MyTile> read_tiles(const Json& ids);
std::vector<std::vector<MyTile>> read_sets(const Json& table);

// LIVE.TXT
// Are the tiles a set? If your engine must be told, request.at("kind") is "run" or "group".
Json check_set(const Json& request) {
    auto tiles = read_tiles(request.at("tiles"));
    // return {{"valid", engine::is_set(tiles)}};  // Add "value" if your engine counts a set's points.
    return {{"unsupported", "check_set is not filled in yet"}};
}

// Is the play legal? The request also has "kinds", "played" and "rack_after".
Json check_turn(const Json& request) {
    [[maybe_unused]] bool opened = request.at("opened");
    auto table = read_sets(request.at("table"));
    auto rack = read_tiles(request.at("rack"));
    auto table_after = read_sets(request.at("table_after"));
    // return {{"legal", engine::is_legal(table, table_after, rack, opened)}};
    return {{"unsupported", "check_turn is not filled in yet"}};
}

// OPERATIONS.TXT

// For example:
//
// Json score_game(const Json& request) {
//     std::vector<std::vector<MyTile>> racks;
//     for (auto& player : request.at("players")) racks.push_back(read_tiles(player.at("rack")));
//     return {{"scores", engine::scores(racks)}};
// }
//
// Json best_play(const Json& request) {
//     auto table = read_sets(request.at("table"));
//     Json after;  // It stays null if no set is added.
//     for (auto& set : engine::solve(table, read_tiles(request.at("rack")), request.at("opened"))) {
//         after.push_back(Json::array());
//         for (auto& t : set) after.back().push_back(tile_name(t.colour, t.number));
//     }
//     return {{"table_after", after}};
// }

// The operations that you offer.
const std::map<std::string, Json (*)(const Json&)> operations = {
    {"check_set", check_set},
    {"check_turn", check_turn},
};

// If your engine has settings, take them from the request's "rules".
Json hello(const Json&) {
    Json ops = Json::array();
    for (auto& operation : operations) ops.push_back(operation.first);
    // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
    // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
    return {{"protocol", 1}, {"name", "my-engine"}, {"ops", ops}, {"moves_only", false}};
}

// ---- The protocol: nothing to change below ----

WireTile parse_tile(const std::string& id) {
    if (id[0] == 'J') return {id, "", 0, id.back(), true};
    return {id, colours.at(id[0]), std::stoi(id.substr(1)), id.back(), false};
}

std::vector<MyTile> read_tiles(const Json& ids) {
    std::vector<MyTile> tiles;
    for (auto& id : ids) tiles.push_back(my_tile(parse_tile(id.get<std::string>())));
    return tiles;
}

std::vector<std::vector<MyTile>> read_sets(const Json& table) {
    std::vector<std::vector<MyTile>> sets;
    for (auto& ids : table) sets.push_back(read_tiles(ids));
    return sets;
}

Json answer(const Json& request) {
    auto op = request.at("op").get<std::string>();
    try {
        if (op == "hello") return hello(request);
        if (!operations.count(op)) return {{"unsupported", "no such operation"}};
        return operations.at(op)(request);
    } catch (const std::exception& error) {
        return {{"error", error.what()}};
    } catch (...) {
        return {{"error", "the engine threw something other than a std::exception"}};
    }
}

}  // namespace adapter

int main() {
    std::ostream replies(std::cout.rdbuf(std::cerr.rdbuf()));  // What the engine writes to cout goes to stderr.
    for (std::string line; std::getline(std::cin, line);) {
        auto request = adapter::Json::parse(line);
        auto reply = adapter::answer(request);
        reply["id"] = request["id"];
        auto text = reply.dump(-1, ' ', true, adapter::Json::error_handler_t::replace);
        replies << '\n' << text << std::endl;  // The first newline ends any unfinished log line.
    }
}
