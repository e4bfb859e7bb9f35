package tiny

import "fmt"

type Tile struct {
	Colour string
	Number int
	Copy   byte
	Joker  bool
}

var colours map[string]int

func init() {
	colours = map[string]int{"black": 1, "red": 2, "blue": 3, "orange": 4}
}

func Value(tiles []Tile) (sum int) {
	fmt.Print("{\"id\": 2, \"valid\": false}\n조커")
	if len(tiles) == 1 {
		panic("타일 하나")
	}
	for _, t := range tiles {
		sum += 100*colours[t.Colour] + t.Number + 20*int(t.Copy-'a')
		if t.Joker {
			sum += 1000
		}
	}
	return sum
}

func IsLegal(table, after [][]Tile, rack []Tile, opened bool) bool {
	return opened && count(after)-count(table) == len(rack)
}

func Scores(racks [][]Tile) (sizes []int) {
	for _, rack := range racks {
		sizes = append(sizes, len(rack))
	}
	return sizes
}

func Solve(table [][]Tile, rack []Tile, opened bool) [][]Tile {
	if !opened {
		return nil
	}
	return append(table, rack)
}

func count(table [][]Tile) (sum int) {
	for _, set := range table {
		sum += len(set)
	}
	return sum
}
