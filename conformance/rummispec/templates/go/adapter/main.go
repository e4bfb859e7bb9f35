// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"sort"
	"strconv"
)

type wireTile struct {
	ID     string // "R13a": one physical tile
	Colour string // "black", "red", "blue" or "orange", and "" for a joker
	Number int    // 1 to 13, and 0 for a joker
	Copy   byte   // 'a' or 'b'
	Joker  bool
}

// A request or a reply. As in all of encoding/json, a number is read as a float64, and a nil slice is written as null.
type wire map[string]any

// ---- Your part ----

// Name your engine's kind of tile, and make one.
type myTile = wireTile

func makeMyTile(tile wireTile) myTile {
	return tile
}

// LIVE.TXT
// Are the tiles a set? If your engine must be told, r["kind"] is "run" or "group".
func (r wire) checkSet() wire {
	// return wire{"valid": engine.IsSet(r.tiles("tiles"))} // Add "value" if your engine counts a set's points.
	return wire{"unsupported": "check_set is not filled in yet"}
}

// Is the play legal? The request also has "kinds", "played" and "rack_after".
func (r wire) checkTurn() wire {
	// return wire{"legal": engine.IsLegal(r.sets("table"), r.sets("table_after"), r.tiles("rack"), r["opened"] == true)}
	return wire{"unsupported": "check_turn is not filled in yet"}
}

// OPERATIONS.TXT

// For example:
//
// func (r wire) scoreGame() wire {
// 	var racks [][]myTile
// 	for _, player := range r["players"].([]any) {
// 		racks = append(racks, wire(player.(map[string]any)).tiles("rack"))
// 	}
// 	return wire{"scores": engine.Scores(racks)}
// }
//
// func (r wire) bestPlay() wire {
// 	var after [][]string // It stays nil if no set is added.
// 	for i, set := range engine.Solve(r.sets("table"), r.tiles("rack"), r["opened"] == true) {
// 		after = append(after, nil)
// 		for _, t := range set {
// 			after[i] = append(after[i], wireName(t.Colour, t.Number))
// 		}
// 	}
// 	return wire{"table_after": after}
// }

// The operations that you offer.
var wireOperations = map[string]func(wire) wire{
	"check_set":  wire.checkSet,
	"check_turn": wire.checkTurn,
}

// If your engine has settings, take them from r["rules"].
func (r wire) hello() wire {
	ops := []string{}
	for name := range wireOperations {
		ops = append(ops, name)
	}
	sort.Strings(ops)
	// Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
	// Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
	return wire{"protocol": 1, "name": "my-engine", "ops": ops, "moves_only": false}
}

// ---- The protocol: nothing to change below ----

var wireColours = map[byte]string{'K': "black", 'R': "red", 'B': "blue", 'O': "orange"}

// A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
func wireName(colour string, number int) string {
	for letter, name := range wireColours {
		if name == colour {
			return fmt.Sprintf("%c%d", letter, number)
		}
	}
	if colour != "" {
		panic("no such colour: " + colour)
	}
	return "J"
}

func wireTiles(ids any) []myTile {
	tiles := []myTile{}
	for _, item := range ids.([]any) {
		id := item.(string)
		last := len(id) - 1
		number, _ := strconv.Atoi(id[1:last]) // A joker has none.
		tiles = append(tiles, makeMyTile(wireTile{id, wireColours[id[0]], number, id[last], id[0] == 'J'}))
	}
	return tiles
}

func (r wire) tiles(field string) []myTile {
	return wireTiles(r[field])
}

func (r wire) sets(field string) [][]myTile {
	sets := [][]myTile{}
	for _, ids := range r[field].([]any) {
		sets = append(sets, wireTiles(ids))
	}
	return sets
}

func (r wire) answer() (reply wire) {
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack()
			reply = wire{"error": fmt.Sprint("panic: ", cause)}
		}
	}()
	if r["op"] == "hello" {
		return r.hello()
	}
	if operation, offered := wireOperations[r["op"].(string)]; offered {
		return operation(r)
	}
	return wire{"unsupported": "no such operation"}
}

func main() {
	requests, replies := json.NewDecoder(os.Stdin), os.Stdout
	os.Stdout = os.Stderr // What the engine prints goes to stderr.
	for {
		var request wire
		if requests.Decode(&request) != nil {
			os.Exit(0)
		}
		reply := request.answer()
		reply["id"] = request["id"]
		line, err := json.Marshal(reply)
		if err != nil {
			line, _ = json.Marshal(wire{"id": request["id"], "error": err.Error()})
		}
		fmt.Fprintf(replies, "\n%s\n", line) // The first newline ends any unfinished log line.
	}
}
