// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

use serde_json::{json, Value};
use std::io::{self, BufRead, Write};
use std::panic;

#[allow(dead_code)]
#[derive(Clone, Debug, PartialEq)]
struct WireTile {
    id: String,           // "R13a": one physical tile
    colour: &'static str, // "black", "red", "blue" or "orange", and "" for a joker
    number: u8,           // 1 to 13, and 0 for a joker
    copy: char,           // 'a' or 'b'
    joker: bool,
}

// ---- Your part ----

// Name your engine's kind of tile, and make one.
type MyTile = WireTile;

fn my_tile(tile: WireTile) -> MyTile {
    tile
}

// LIVE.TXT
// Are the tiles a set? If your engine must be told, request["kind"] is "run" or "group".
#[allow(unused_variables)]
fn check_set(request: &Value) -> Value {
    let tiles = tiles(&request["tiles"]);
    // json!({"valid": my_engine::is_set(&tiles)}) // Add "value" if your engine counts a set's points.
    json!({"unsupported": "check_set is not filled in yet"})
}

// Is the play legal? The request also has "kinds", "played" and "rack_after".
#[allow(unused_variables)]
fn check_turn(request: &Value) -> Value {
    let opened = request["opened"] == true;
    let table = sets(&request["table"]);
    let rack = tiles(&request["rack"]);
    let table_after = sets(&request["table_after"]);
    // json!({"legal": my_engine::is_legal(&table, &table_after, &rack, opened)})
    json!({"unsupported": "check_turn is not filled in yet"})
}

// OPERATIONS.TXT

// For example:
//
// fn score_game(request: &Value) -> Value {
//     let players = request["players"].as_array().unwrap();
//     let racks: Vec<_> = players.iter().map(|player| tiles(&player["rack"])).collect();
//     json!({"scores": my_engine::scores(&racks)})
// }
//
// fn best_play(request: &Value) -> Value {
//     let (table, rack) = (sets(&request["table"]), tiles(&request["rack"]));
//     let after = my_engine::solve(&table, &rack, request["opened"] == true);
//     let names = |set: &Vec<MyTile>| Value::from_iter(set.iter().map(|t| tile_name(t.colour, t.number)));
//     json!({"table_after": after.map(|sets| Value::from_iter(sets.iter().map(names)))})
// }

// The operations that you offer.
const OPERATIONS: &[(&str, Operation)] = &[("check_set", check_set), ("check_turn", check_turn)];

// If your engine has settings, take them from the request's "rules".
fn hello(_request: &Value) -> Value {
    let ops: Vec<_> = OPERATIONS.iter().map(|(name, _)| name).collect();
    // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
    // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
    json!({"protocol": 1, "name": "my-engine", "ops": ops, "moves_only": false})
}

// ---- The protocol: nothing to change below ----

type Operation = fn(&Value) -> Value;

const COLOURS: [(char, &str); 4] = [('K', "black"), ('R', "red"), ('B', "blue"), ('O', "orange")];

fn parse_tile(id: &str) -> WireTile {
    let (face, copy) = id.split_at(id.len() - 1);
    let colour = COLOURS.iter().find(|(letter, _)| id.starts_with(*letter));
    WireTile {
        id: id.to_owned(),
        colour: colour.map_or("", |(_, name)| name),
        number: face[1..].parse().unwrap_or(0),
        copy: if copy == "a" { 'a' } else { 'b' },
        joker: face == "J",
    }
}

// A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
#[allow(dead_code)]
fn tile_name(colour: &str, number: u8) -> String {
    match COLOURS.iter().find(|(_, name)| *name == colour) {
        Some((letter, _)) => format!("{letter}{number}"),
        None if colour.is_empty() => "J".to_owned(),
        None => panic!("no such colour: {}", colour),
    }
}

fn tiles(ids: &Value) -> Vec<MyTile> {
    let ids = ids.as_array().expect("a list of tiles");
    ids.iter()
        .map(|id| my_tile(parse_tile(id.as_str().expect("a tile"))))
        .collect()
}

#[allow(dead_code)]
fn sets(table: &Value) -> Vec<Vec<MyTile>> {
    let sets = table.as_array().expect("a list of sets");
    sets.iter().map(tiles).collect()
}

fn answer(request: &Value) -> Value {
    let operation: Operation = match OPERATIONS.iter().find(|(name, _)| request["op"] == *name) {
        Some((_, operation)) => *operation,
        None if request["op"] == "hello" => hello,
        None => |_| json!({"unsupported": "no such operation"}),
    };
    panic::catch_unwind(|| operation(request)).unwrap_or_else(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str);
        let text = text.or(cause.downcast_ref::<&str>().copied());
        json!({"error": format!("panic: {}", text.unwrap_or("see stderr"))})
    })
}

fn main() -> io::Result<()> {
    for line in io::stdin().lock().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let mut reply = answer(&request);
        reply["id"] = request["id"].clone();
        let mut replies = io::stdout().lock();
        writeln!(replies, "\n{reply}")?; // The first newline ends any unfinished log line.
        replies.flush()?;
    }
    Ok(())
}
